#include "views/pages/compare/variant_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "views/style/theme.h"

namespace weft {
namespace {

class WrappedCell : public QStyledItemDelegate {
 public:
  WrappedCell(QTreeView* table, int padding)
      : QStyledItemDelegate(table), table_(*table), padding_(padding) {}

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& index) const override {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const int indent =
        index.column() == 0 && table_.rootIsDecorated() ? 2 * table_.indentation() : 0;
    const QRect room(0, 0, table_.columnWidth(index.column()) - indent - 2 * sidePixels, 0);
    return QFontMetrics(cell.font).boundingRect(room, Qt::TextWordWrap, cell.text).size() +
           QSize(2 * sidePixels, 2 * padding_);
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    if (cell.state.testFlag(QStyle::State_Selected))
      painter->fillRect(cell.rect, theme().accentWash);
    painter->fillRect(cell.rect.adjusted(0, cell.rect.height() - 1, 0, 0),
                      withAlpha(theme().border, 0.6));
    painter->setFont(cell.font);
    painter->setPen(table_.isEnabled() ? cell.palette.color(QPalette::Text) : theme().wire);
    painter->drawText(cell.rect.adjusted(sidePixels, 0, -sidePixels, 0),
                      Qt::TextWordWrap | Qt::AlignVCenter |
                          (index.column() == 0 ? Qt::AlignLeft : Qt::AlignRight),
                      cell.text);
  }

 private:
  static constexpr int sidePixels = 7;

  const QTreeView& table_;
  int padding_;
};

/// A header would cut a long name off at its start, where the variant's letter is.
void wrapHeading(QAbstractItemModel& model, int column, int width) {
  constexpr int margins = 14;
  const int flags = static_cast<int>(Qt::AlignRight | Qt::AlignVCenter) | Qt::TextWordWrap;
  const QRect text = QFontMetrics(uiFont(13, QFont::DemiBold))
                         .boundingRect(QRect(0, 0, width - margins, 0), Qt::TextWordWrap,
                                       model.headerData(column, Qt::Horizontal).toString());
  model.setHeaderData(column, Qt::Horizontal, flags, Qt::TextAlignmentRole);
  model.setHeaderData(column, Qt::Horizontal, QSize(width, text.height() + margins),
                      Qt::SizeHintRole);
}

}  // namespace

VariantTable::VariantTable(const QString& accessibleName, Length length)
    : TableView(accessibleName, false), isBrief_(length == Length::Brief) {
  setItemDelegate(new WrappedCell(this, isBrief_ ? 8 : 4));
  setUniformRowHeights(false);
  setVerticalScrollBarPolicy(isBrief_ ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
  setVerticalScrollMode(ScrollPerPixel);
  header()->setStyleSheet("QHeaderView::section { font-size: 13px; font-weight: 600; }");
  header()->setSectionResizeMode(QHeaderView::Fixed);
  shareWidth();
}

void VariantTable::present(const Table& table) {
  setTable(table, noColumn);
  shareWidth();
}

void VariantTable::resizeEvent(QResizeEvent* event) {
  TableView::resizeEvent(event);
  shareWidth();
}

void VariantTable::shareWidth() {
  const int titlePixels = isBrief_ ? 240 : 300;
  constexpr int leastPixels = 150;
  constexpr int mostPixels = 400;
  constexpr int emptyPixels = 120;
  const int variants = header()->count() - 1;
  if (variants < 1) return setMinimumHeight(emptyPixels);
  const int each =
      std::clamp((viewport()->width() - titlePixels) / variants, leastPixels, mostPixels);
  for (int column = 0; column <= variants; ++column)
    setColumnWidth(column, column == 0 ? titlePixels : each);
  for (int column = 1; column <= variants; ++column) wrapHeading(*model(), column, each);
  doItemsLayout();
  if (!isBrief_) return;
  int all = header()->sizeHint().height() + horizontalScrollBar()->sizeHint().height();
  for (QModelIndex row = model()->index(0, 0); row.isValid(); row = indexBelow(row))
    all += rowHeight(row);
  setFixedHeight(all);
}

}  // namespace weft
