#pragma once

#include <QPointer>
#include <QStyledItemDelegate>

#include "views/widgets/table_view.h"

namespace weft {

/// Lets prices be typed into a table: by a double click, by F2, or by typing a digit on a row.
class PriceCells : public QStyledItemDelegate {
 public:
  /// A digit typed in a column that takes no price goes to `usualColumn`.
  PriceCells(TableView* table, int usualColumn);

  /// The text to start from, or nothing where the cell takes no price.
  std::function<std::optional<QString>(int id, int column)> read;
  std::function<void(int id, int column, const QString& typed)> write;
  /// Filling the table again would take the editor away, so that waits for this.
  std::function<void()> onDone;

  [[nodiscard]] bool isTyping() const { return !editor_.isNull(); }
  [[nodiscard]] bool takesPrice(const QModelIndex& cell) const;
  /// Puts the keyboard back on its cell after the table was filled again.
  void returnTo(int id, int column);

  QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const override;
  void setEditorData(QWidget* editor, const QModelIndex& index) const override;
  void setModelData(QWidget* editor, QAbstractItemModel* model,
                    const QModelIndex& index) const override;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  TableView* table_;
  int usualColumn_;
  mutable QPointer<QWidget> editor_;
};

}  // namespace weft
