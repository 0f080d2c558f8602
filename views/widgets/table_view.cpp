#include "views/widgets/table_view.h"

#include <numeric>

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStandardItemModel>

#include "model/core/integers.h"
#include "views/style/theme.h"
#include "views/widgets/basics.h"

namespace weft {
namespace {

constexpr int idRole = Qt::UserRole;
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

QList<QStandardItem*> itemsOf(const Table::Row& row, const std::vector<bool>& holdsNumbers) {
  constexpr int lettersThatFit = 30;
  QList<QStandardItem*> items;
  for (int column = 0; column < countOf(holdsNumbers); ++column) {
    const Cell cell = column < countOf(row.cells) ? row.cells[column] : Cell();
    const QString text = cell.value.text();
    auto* item = new SortedItem;
    item->setText(text);
    item->setData(row.id, idRole);
    item->setToolTip(
        plainToolTip(cell.toolTip.isEmpty() && text.size() > lettersThatFit ? text : cell.toolTip));
    if (const auto number = cell.value.number()) item->setData(*number, numberRole);
    if (holdsNumbers[column]) item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    if (cell.tone != Tone::Plain) item->setForeground(theme().of(cell.tone));
    if (row.kind != Table::RowKind::Plain) item->setFont(uiFont(13, QFont::DemiBold));
    items << item;
  }
  return items;
}

/// All that decides how the table looks.
QStringList digestOf(const Table& table) {
  QStringList all = table.headings();
  for (const Table::Row& row : table.rows) {
    all << QString("%1 %2").arg(row.id).arg(row.kind == Table::RowKind::Plain);
    for (const Cell& cell : row.cells)
      all << cell.value.text() << cell.toolTip << theme().of(cell.tone).name();
  }
  return all;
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
    if (onActivated) onActivated(index.data(idRole).toInt());
  });
}

void TableView::setTable(const Table& table, int stretched) {
  const Table shown = table.forPeople();
  if (shown.rows.empty()) viewport()->update();  // the text in its place may have changed
  if (const QStringList digest = digestOf(shown); std::exchange(shown_, digest) == digest) return;
  ensurePolished();  // or the rows keep the height that they have without the style sheet
  const QScopedValueRollback filling(isFilling_, true);
  stretched_ = stretched;
  const int scrolled = verticalScrollBar()->value();
  auto& items = static_cast<QStandardItemModel&>(*model());
  items.setRowCount(0);
  items.setColumnCount(countOf(shown.columns));
  items.setHorizontalHeaderLabels(shown.headings());
  std::vector<bool> holdsNumbers;
  for (int column = 0; column < items.columnCount(); ++column) {
    holdsNumbers.push_back(shown.holdsNumbers(column));
    items.horizontalHeaderItem(column)->setTextAlignment(
        (holdsNumbers.back() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
  }
  QStandardItem* group = nullptr;
  for (const Table::Row& row : shown.rows) {
    const QList<QStandardItem*> cells = itemsOf(row, holdsNumbers);
    const bool isPlain = row.kind == Table::RowKind::Plain;
    (isPlain && group != nullptr ? group : items.invisibleRootItem())->appendRow(cells);
    if (!isPlain) group = row.kind == Table::RowKind::Group ? cells.front() : nullptr;
  }
  if (isSortingEnabled())
    items.sort(header()->sortIndicatorSection(), header()->sortIndicatorOrder());
  setRootIsDecorated(std::ranges::count(shown.rows, Table::RowKind::Group, &Table::Row::kind) > 0);
  setHeaderHidden(shown.rows.empty());
  expandAll();
  fitColumns();
  verticalScrollBar()->setValue(scrolled);
}

void TableView::markRows(const std::function<bool(int)>& isMarked) {
  QItemSelection marked;
  forEachRow(*model(), {}, [&](const QModelIndex& row) {
    if (isMarked(row.data(idRole).toInt())) marked.select(row, row);
  });
  selectionModel()->select(marked, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableView::makeCurrent(std::optional<int> id) {
  QModelIndex wanted = model()->index(0, 0);
  for (int row = 0; id && row < model()->rowCount(); ++row) {
    if (model()->index(row, 0).data(idRole).toInt() == *id) wanted = model()->index(row, 0);
  }
  setCurrentIndex(wanted);
}

std::optional<int> TableView::currentId() const {
  if (!currentIndex().isValid()) return std::nullopt;
  return currentIndex().data(idRole).toInt();
}

void TableView::fitColumns() {
  constexpr int leastStretched = 130;
  constexpr int narrowest = 40;
  constexpr int widestWhenTight = 340;
  std::vector<int> wanted(header()->count());
  for (int column = 0; column < countOf(wanted); ++column) {
    wanted[column] =
        std::max({narrowest, sizeHintForColumn(column) + 6, header()->sectionSizeHint(column) + 6});
  }
  int spare = viewport()->width();
  const bool isTight = std::reduce(wanted.begin(), wanted.end()) > spare;
  for (int column = 0; column < countOf(wanted); ++column) {
    if (column == stretched_) continue;
    setColumnWidth(column, isTight ? std::min(wanted[column], widestWhenTight) : wanted[column]);
    spare -= columnWidth(column);
  }
  if (stretched_ == noColumn) return;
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
  if (model()->rowCount() > 0) return;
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
  QStringList headings;
  for (int column = 0; column < header()->count(); ++column)
    headings << model()->headerData(column, Qt::Horizontal).toString();
  QStringList lines{headings.join('\t')};
  forEachRow(*model(), {}, [&](const QModelIndex& row) {
    QStringList cells;
    for (int column = 0; column < headings.size(); ++column)
      cells << clipboardCell(row.siblingAtColumn(column));
    lines << cells.join('\t');
  });
  QGuiApplication::clipboard()->setText(lines.join('\n'));
}

void TableView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  QTreeView::currentChanged(current, previous);
  if (!isFilling_ && onChosen && current.isValid()) onChosen(current.data(idRole).toInt());
}

}  // namespace weft
