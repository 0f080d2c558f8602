#pragma once

#include <QTreeView>

namespace weft {

struct TableCell {
  QString text;
  std::optional<double> number;  ///< aligns the cell to the right, and sorts it
  QColor colour;
  QString toolTip;

  TableCell(QString shown = {}, std::optional<double> value = {}, QColor ink = {}, QString tip = {})
      : text(std::move(shown)), number(value), colour(ink), toolTip(std::move(tip)) {}
  bool operator==(const TableCell&) const = default;
};

struct TableRow {
  std::vector<TableCell> cells;
  int key = -1;  ///< handed to the callbacks
  bool isBold = false;
  std::vector<TableRow> children;

  bool operator==(const TableRow&) const = default;
};

/// A read-only table or tree of plain text, for up to some thousands of rows. Ctrl+C copies it.
class TableView : public QTreeView {
 public:
  explicit TableView(const QString& accessibleName, bool isSortable = true);

  /// Keeps the sorting and the scroll position. The column `stretched` takes the spare width.
  void setContent(const QStringList& headers, std::vector<TableRow> rows, int stretched = 0);
  void setEmptyText(const QString& text) { emptyText_ = text; }
  /// Marks the rows for which `isMarked(key)` holds, without calling onChosen.
  void markRows(const std::function<bool(int key)>& isMarked);

  std::function<void(int key)> onChosen;     ///< by a click or the arrow keys
  std::function<void(int key)> onActivated;  ///< by a double click or Enter

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

 private:
  void fitColumns();

  QStringList headers_;
  std::vector<TableRow> rows_;
  QString emptyText_;
  int stretched_ = 0;
  bool isFilling_ = false;
};

}  // namespace weft
