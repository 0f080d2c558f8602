#pragma once

#include <QPainter>

namespace weft {

class Canvas;

/// Receives the left mouse button on the canvas, and owns its preview.
class Tool {
 public:
  virtual ~Tool() = default;
  virtual void press(QPointF pixel, Qt::KeyboardModifiers modifiers) = 0;
  virtual void drag(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) {}
  virtual void release(QPointF /*pixel*/, Qt::KeyboardModifiers /*modifiers*/) {}
  /// Abandons the gesture under way.
  virtual void cancel() {}
  virtual void paint(QPainter& /*painter*/) const {}
};

/// A tool's own file defines an Extension<ToolSpec>. Texts are untranslated.
struct ToolSpec {
  const char* name;
  const char* title;
  const char* hint;
  int position;
  std::unique_ptr<Tool> (*make)(Canvas&);
  const char* shortcut = "";
  Qt::CursorShape cursor = Qt::ArrowCursor;
};

}  // namespace weft
