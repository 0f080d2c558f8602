#pragma once

#include <QWidget>

#include "model/editing/moving.h"
#include "views/canvas/harm_callout.h"
#include "views/canvas/note_editor.h"
#include "views/canvas/scene.h"
#include "views/canvas/tool.h"
#include "views/canvas/wire_source.h"

namespace weft {

/// Shows the design and moves about in it. The left button goes to the active tool.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  static constexpr double gridStep = 8;

  explicit Canvas(Document& document);

  [[nodiscard]] Document& document() const { return document_; }
  [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }
  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] const Marks& marks() const;
  [[nodiscard]] Scene scene() const;
  /// A note, a device or group, or a wire's worst link.
  [[nodiscard]] Selection itemAt(QPointF pixel) const;

  /// What is in sight, in the colours of paper and without the selection.
  [[nodiscard]] Drawing picture() const;
  /// SVG if the path ends so, else PNG. Throws InputError.
  void savePicture(const QString& path) const;

  /// Opens the editor in the annotation's place. The layout need not hold it yet.
  void typeNote(const ItemId& id, const Note& note, const QString& mergeKey = {});
  void editNote(const ItemId& id) { typeNote(id, document_.scenario().layout.notes.at(id)); }

  void setTool(const ToolSpec& spec);
  void moveViewport(const std::function<void(Viewport&)>& change);
  /// While held, edits do not refit the view, so that a dragged item stays under the pointer.
  void holdViewport(bool isHeld);
  void revealSelection();

  /// A part that is being dragged in from the palette; null when it leaves.
  void hoverPart(const Part* part, QPointF pixel);
  /// Adds a group in the lane at `pixel`, or without one in the lane that needs it most.
  void dropPart(const Part& part, std::optional<QPointF> pixel, int count = 1);

 signals:
  void menuRequested(QPoint globalPosition);
  /// The user wants to type into the selected item's form.
  void editRequested();

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  enum class Grab { None, Tool, Pan, Minimap };

  void rearrange();
  void invalidate();
  [[nodiscard]] Sight sight() const;
  [[nodiscard]] const Lane& laneAt(QPointF pixel) const;
  /// Where the part that is being dragged would land; null if none is.
  [[nodiscard]] const Lane* laneOfHoveredPart() const;
  void editSelection();
  void centreOnMinimap(QPointF pixel);
  void stepSelection(QPointF direction, bool isAdding);

  Document& document_;
  Arrangement arrangement_;
  Viewport viewport_;
  WireSource wireSource_;
  mutable std::optional<Marks> marks_;
  HarmCallout* callout_;
  NoteEditor* noteEditor_;
  std::unique_ptr<Tool> tool_;
  Grab grab_ = Grab::None;
  QPointF pressed_;
  QPointF pointer_;
  bool isViewportHeld_ = false;
  bool isSpaceDown_ = false;
  std::optional<Part> hoveredPart_;
};

}  // namespace weft
