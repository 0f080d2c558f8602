#include "views/pages/acceptance/figure_table.h"

#include <algorithm>

#include <QHeaderView>
#include <QStyledItemDelegate>

#include "model/core/integers.h"

namespace weft {
namespace {

class WrappedNote : public QStyledItemDelegate {
 public:
  explicit WrappedNote(QTreeView* table) : QStyledItemDelegate(table), table_(*table) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& index) const override {
    QStyleOptionViewItem oneLine = option;
    oneLine.features.setFlag(QStyleOptionViewItem::WrapText, false);
    const QSize size = QStyledItemDelegate::sizeHint(oneLine, index);
    if (index.column() != table_.header()->count() - 1) return size;
    constexpr int margins = 16;
    const QFontMetrics& letters = option.fontMetrics;
    const QRect room(0, 0, table_.columnWidth(index.column()) - margins, 0);
    const int text = letters.boundingRect(room, Qt::TextWordWrap, index.data().toString()).height();
    return size + QSize(0, std::max(0, text - letters.height()));
  }

 private:
  const QTreeView& table_;
};

}  // namespace

FigureTable::FigureTable(const QString& accessibleName) : TableView(accessibleName, false) {
  setItemDelegate(new WrappedNote(this));
  setUniformRowHeights(false);
  setWordWrap(true);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FigureTable::present(const Table& table) {
  setTable(table, std::max(0, countOf(table.columns) - 1));
  fitHeight();
}

void FigureTable::resizeEvent(QResizeEvent* event) {
  TableView::resizeEvent(event);
  fitHeight();
}

void FigureTable::fitHeight() {
  constexpr int spare = 6;
  doItemsLayout();
  int all = header()->sizeHint().height() + spare;
  for (QModelIndex row = model()->index(0, 0); row.isValid(); row = indexBelow(row))
    all += rowHeight(row);
  setFixedHeight(all);
}

}  // namespace weft
