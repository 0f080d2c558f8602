#pragma once

#include <QLineEdit>

#include "views/document/document.h"

namespace weft {

/// Types an annotation's text in its place on the canvas. Enter or a click elsewhere keeps it, and
/// Escape does not.
class NoteEditor : public QLineEdit {
 public:
  NoteEditor(Document& document, QWidget& canvas);

  /// A note that the layout lacks is added once it has text. The edit joins the last step of the
  /// history if that had the same `mergeKey`.
  void open(const ItemId& id, const Note& note, QPointF corner, const QString& mergeKey = {});
  void finish(bool keeps);

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;

 private:
  Document& document_;
  ItemId id_;  ///< null while it is closed
  Note note_;
  QString mergeKey_;
};

}  // namespace weft
