#include "views/widgets/table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStandardItemModel>

#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr int keyRole = Qt::UserRole;
constexpr int numberRole = Qt::UserRole + 1;

class SortedItem : public QStandardItem {
 public:
  bool operator<(const QStandardItem& other) const override {
    const QVariant mine = data(numberRole);
    const QVariant theirs = other.data(numberRole);
    if (mine.isValid() != theirs.isValid()) return theirs.isValid();
    return mine.isValid() ? mine.toDouble() < theirs.toDouble()
                          : text().localeAwareCompare(other.text()) < 0;
  }
};

void appendRows(QStandardItem& parent, const std::vector<TableRow>& rows, int columns,
                std::set<int>& numeric) {
  for (const TableRow& row : rows) {
    QList<QStandardItem*> items;
    for (int column = 0; column < columns; ++column) {
      const TableCell cell = column < std::ssize(row.cells) ? row.cells[column] : TableCell{};
      auto* item = new SortedItem;
      item->setText(cell.text);
      item->setData(row.key, keyRole);
      item->setToolTip(
          plainToolTip(cell.toolTip.isEmpty() && cell.text.size() > 30 ? cell.text : cell.toolTip));
      if (cell.number) {
        item->setData(*cell.number, numberRole);
        item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        numeric.insert(column);
      }
      if (cell.colour.isValid()) item->setForeground(cell.colour);
      if (row.isBold) item->setFont(uiFont(13, QFont::DemiBold));
      items << item;
    }
    appendRows(*items.front(), row.children, columns, numeric);
    parent.appendRow(items);
  }
}

void forEachRow(const QAbstractItemModel& model, const QModelIndex& parent,
                const std::function<void(const QModelIndex&)>& visit) {
  for (int row = 0; row < model.rowCount(parent); ++row) {
    visit(model.index(row, 0, parent));
    forEachRow(model, model.index(row, 0, parent), visit);
  }
}

/// Pasted into a spreadsheet, a name must neither run as a formula nor spill into the next cell.
QString clipboardCell(const QModelIndex& cell) {
  const QString text = cell.data().toString().simplified();
  const bool looksLikeFormula = !text.isEmpty() && QStringLiteral("=+-@\"").contains(text.front());
  return looksLikeFormula && !cell.data(numberRole).isValid() ? '\'' + text : text;
}

}  // namespace

TableView::TableView(const QString& accessibleName, bool isSortable) {
  setAccessibleName(accessibleName);
  setModel(new QStandardItemModel(this));
  setEditTriggers(NoEditTriggers);
  setUniformRowHeights(true);
  setAllColumnsShowFocus(true);
  setIndentation(14);
  header()->setStretchLastSection(false);
  header()->setResizeContentsPrecision(200);
  header()->setSortIndicator(-1, Qt::AscendingOrder);
  setSortingEnabled(isSortable);
  connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
    if (onActivated) onActivated(index.data(keyRole).toInt());
  });
}

void TableView::setContent(const QStringList& headers, std::vector<TableRow> rows, int stretched) {
  if (headers == headers_ && rows == rows_) return;
  ensurePolished();  // or the rows keep the height that they have without the style sheet
  const QScopedValueRollback filling(isFilling_, true);
  headers_ = headers;
  rows_ = std::move(rows);
  stretched_ = stretched;
  const int scrolled = verticalScrollBar()->value();
  auto& items = static_cast<QStandardItemModel&>(*model());
  items.setRowCount(0);
  items.setColumnCount(static_cast<int>(headers.size()));
  items.setHorizontalHeaderLabels(headers);
  std::set<int> numeric;
  appendRows(*items.invisibleRootItem(), rows_, items.columnCount(), numeric);
  for (int column = 0; column < items.columnCount(); ++column) {
    items.horizontalHeaderItem(column)->setTextAlignment(
        (numeric.contains(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
  }
  if (isSortingEnabled())
    items.sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
  setRootIsDecorated(
      std::ranges::any_of(rows_, [](const TableRow& row) { return !row.children.empty(); }));
  setHeaderHidden(rows_.empty());
  expandAll();
  fitColumns();
  verticalScrollBar()->setValue(scrolled);
}

void TableView::markRows(const std::function<bool(int)>& isMarked) {
  QItemSelection marked;
  forEachRow(*model(), {}, [&](const QModelIndex& row) {
    if (isMarked(row.data(keyRole).toInt())) marked.select(row, row);
  });
  selectionModel()->select(marked, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableView::fitColumns() {
  constexpr int leastStretched = 130;
  int spare = viewport()->width();
  for (int column = 0; column < header()->count(); ++column) {
    if (column == stretched_) continue;
    setColumnWidth(
        column,
        std::clamp(std::max(sizeHintForColumn(column), header()->sectionSizeHint(column)) + 6, 40,
                   340));
    spare -= columnWidth(column);
  }
  setColumnWidth(stretched_,
                 std::max(spare, std::min(leastStretched, sizeHintForColumn(stretched_))));
}

bool TableView::event(QEvent* event) {
  // Here these keys must not copy or delete what is selected on the canvas.
  if (event->type() == QEvent::ShortcutOverride) {
    const auto* key = static_cast<QKeyEvent*>(event);
    if (key->matches(QKeySequence::Copy) || key->key() == Qt::Key_Delete ||
        key->key() == Qt::Key_Backspace) {
      event->accept();
      return true;
    }
  }
  return QTreeView::event(event);
}

void TableView::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (!rows_.empty()) return;
  QPainter painter(viewport());
  painter.setPen(theme().muted);
  painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                   emptyText_);
}

void TableView::resizeEvent(QResizeEvent* event) {
  QTreeView::resizeEvent(event);
  fitColumns();
}

void TableView::keyPressEvent(QKeyEvent* event) {
  if (!event->matches(QKeySequence::Copy)) return QTreeView::keyPressEvent(event);
  QStringList lines{headers_.join('\t')};
  forEachRow(*model(), {}, [&](const QModelIndex& row) {
    QStringList cells;
    for (int column = 0; column < headers_.size(); ++column)
      cells << clipboardCell(row.siblingAtColumn(column));
    lines << cells.join('\t');
  });
  QGuiApplication::clipboard()->setText(lines.join('\n'));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTreeView::currentChanged(current, previous);
  if (!isFilling_ && onChosen && current.isValid()) onChosen(current.data(keyRole).toInt());
}

}  // namespace weft
