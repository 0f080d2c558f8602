#include "views/canvas/note_editor.h"

#include <QKeyEvent>

#include "model/core/tr.h"
#include "model/editing/annotating.h"

namespace weft {

NoteEditor::NoteEditor(Document& document, QWidget& canvas)
    : QLineEdit(&canvas), document_(document) {
  setObjectName("noteEditor");
  setAccessibleName(Tr::tr("Annotation"));
  setPlaceholderText(Tr::tr("Type, then press Enter"));
  hide();
  // After an undo, or in another variant, the note may be another.
  connect(&document, &Document::changed, this, [this] { finish(false); });
  connect(this, &QLineEdit::editingFinished, this, [this] { finish(true); });
}

void NoteEditor::open(const ItemId& id, const Note& note, QPointF corner, const QString& mergeKey) {
  constexpr int editorWidth = 230;
  id_ = id;
  note_ = note;
  mergeKey_ = mergeKey;
  setText(note.text);
  selectAll();
  const QSize room = parentWidget()->size() - QSize(editorWidth, sizeHint().height());
  setGeometry(std::clamp(qRound(corner.x()), 0, room.width()),
              std::clamp(qRound(corner.y()), 0, room.height()), editorWidth, sizeHint().height());
  show();
  raise();
  setFocus();
}

void NoteEditor::finish(bool keeps) {
  const ItemId id = std::exchange(id_, {});
  if (id.isNull()) return;
  if (hasFocus()) parentWidget()->setFocus();
  hide();
  if (!keeps || text().trimmed() == note_.text) return;
  note_.text = text();
  const bool isNew = !document_.scenario().layout.notes.contains(id) || !mergeKey_.isEmpty();
  if (document_.tryEdit(
          isNew ? Tr::tr("Annotate") : Tr::tr("Edit a note"),
          [&](Scenario& scenario) { storeNote(scenario, id, note_); }, mergeKey_))
    document_.select({{id}});
}

bool NoteEditor::event(QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride &&
      static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
    event->accept();
    return true;
  }
  return QLineEdit::event(event);
}

void NoteEditor::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
    finish(key != Qt::Key_Escape);
  } else {
    QLineEdit::keyPressEvent(event);
  }
  event->accept();
}

void NoteEditor::focusOutEvent(QFocusEvent* event) {
  const bool comesBack =
      event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason;
  {
    const QSignalBlocker staysOpen(this);
    QLineEdit::focusOutEvent(event);
  }
  if (!comesBack) finish(true);
}

}  // namespace weft
