#include "views/pages/bom/price_cells.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace weft {
namespace {

int idOfCell(const QModelIndex& cell) {
  return cell.isValid() ? cell.data(Qt::UserRole).toInt() : -1;
}

}  // namespace

PriceCells::PriceCells(TableView* table, int usualColumn)
    : QStyledItemDelegate(table), table_(table), usualColumn_(usualColumn) {
  table->setItemDelegate(this);
  table->setEditTriggers(QAbstractItemView::DoubleClicked);
  table->installEventFilter(this);
  connect(this, &QAbstractItemDelegate::closeEditor, this, [this] { editor_.clear(); });
  connect(
      this, &QAbstractItemDelegate::closeEditor, this, [this] { onDone(); }, Qt::QueuedConnection);
}

bool PriceCells::takesPrice(const QModelIndex& cell) const {
  return idOfCell(cell) >= 0 && read(idOfCell(cell), cell.column()).has_value();
}

void PriceCells::returnTo(int id, int column) {
  if (id < 0 || table_->currentIndex().isValid()) return;
  const QAbstractItemModel& model = *table_->model();
  const QModelIndexList rows =
      model.match(model.index(0, 0), Qt::UserRole, id, 1, Qt::MatchExactly | Qt::MatchRecursive);
  if (rows.isEmpty()) return;
  // Silently, or it would count as choosing the row anew.
  const QSignalBlocker silent(table_->selectionModel());
  table_->selectionModel()->setCurrentIndex(
      rows.front().siblingAtColumn(std::clamp(column, 0, model.columnCount() - 1)),
      QItemSelectionModel::NoUpdate);
}

QWidget* PriceCells::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                  const QModelIndex& index) const {
  if (!takesPrice(index)) return nullptr;
  auto* editor = new QLineEdit(parent);
  editor->setObjectName("typed-price");
  editor->setAlignment(Qt::AlignRight);
  editor->setStyleSheet("padding: 0 4px; min-height: 0; border-radius: 3px;");
  editor_ = editor;
  // Enter reaches the delegate by itself, but a command in mid-typing does not.
  connect(editor, &QLineEdit::editingFinished, this,
          [this, editor, cell = QPersistentModelIndex(index)] {
            if (editor->hasFocus() && cell.isValid()) setModelData(editor, nullptr, cell);
          });
  return editor;
}

void PriceCells::setEditorData(QWidget* editor, const QModelIndex& index) const {
  static_cast<QLineEdit*>(editor)->setText(
      read(idOfCell(index), index.column()).value_or(QString()));
}

void PriceCells::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                              const QModelIndex& index) const {
  auto* text = static_cast<QLineEdit*>(editor);
  // Opening a cell and leaving it must not turn an estimate into a price.
  if (!text->isModified()) return;
  text->setModified(false);
  write(idOfCell(index), index.column(), text->text());
}

bool PriceCells::eventFilter(QObject* watched, QEvent* event) {
  if (watched != table_) return QStyledItemDelegate::eventFilter(watched, event);
  if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
  const auto* key = static_cast<QKeyEvent*>(event);
  const bool isDigit = key->text().size() == 1 && key->text().front().isDigit() &&
                       !key->modifiers().testFlag(Qt::ControlModifier);
  QModelIndex cell = table_->currentIndex();
  if (!takesPrice(cell)) cell = cell.siblingAtColumn(usualColumn_);
  if ((!isDigit && key->key() != Qt::Key_F2) || isTyping() || !takesPrice(cell)) return false;
  event->accept();
  if (event->type() == QEvent::ShortcutOverride) return true;
  table_->setCurrentIndex(cell);
  table_->edit(cell);
  if (isDigit && isTyping()) static_cast<QLineEdit*>(editor_.data())->insert(key->text());
  return true;
}

}  // namespace weft
