#pragma once

#include <QTreeView>

#include "views/results/table.h"

namespace weft {

/// A read-only table or tree of plain text, for up to some thousands of rows. Ctrl+C copies it.
class TableView : public QTreeView {
 public:
  /// For `stretched`, where no column should take the spare width.
  static constexpr int noColumn = -1;

  explicit TableView(const QString& accessibleName, bool isSortable = true);

  /// Keeps the sorting and the scroll position. The column `stretched` takes the spare width; it
  /// counts those that are shown. A group's rows fold below it.
  void setTable(const Table& table, int stretched = 0);
  void setEmptyText(const QString& text) { emptyText_ = text; }
  /// Marks the rows for which `isMarked(id)` holds, without calling onChosen.
  void markRows(const std::function<bool(int id)>& isMarked);
  /// Moves the cursor to the top-level row with this id, or else to the first.
  void makeCurrent(std::optional<int> id);
  [[nodiscard]] std::optional<int> currentId() const;

  std::function<void(int id)> onChosen;     ///< by a click or the arrow keys
  std::function<void(int id)> onActivated;  ///< by a double click or Enter

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

 private:
  void fitColumns();

  QStringList shown_;  ///< all that the table holds, to tell whether it has changed
  QString emptyText_;
  int stretched_ = 0;
  bool isFilling_ = false;
};

}  // namespace weft
