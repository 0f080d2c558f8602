#include "views/pages/audit/column_mapper.h"

#include <array>

#include <QGridLayout>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/io/readers/cable_sheet.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr std::array mappedFields{CableColumn::ADevice, CableColumn::APort, CableColumn::BDevice,
                                  CableColumn::BPort,   CableColumn::Speed, CableColumn::Network,
                                  CableColumn::ARole,   CableColumn::BRole};
constexpr int fieldsInRow = 4;
constexpr int previewedRows = 20;
constexpr int mostMappedColumns = 60;

}  // namespace

ColumnMapper::ColumnMapper(std::shared_ptr<const TopologyFile> file,
                           std::function<void()> onChanged)
    : file_(std::move(file)),
      mapping_(file_->mapping),
      preview_(new TableView(Tr::tr("First rows"), false)) {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  const auto changed = [this, onChanged = std::move(onChanged)] {
    refresh();
    onChanged();
  };
  for (int sheet = 0; sheet < countOf(file_->sheets); ++sheet) {
    const Sheet& one = file_->sheets[sheet];
    const QString prefix = one.name.isEmpty() ? QString() : one.name + ": ";
    header_->addItem(prefix + Tr::tr("no header"), QPoint(sheet, -1));
    for (int row = 0;
         row < std::min(countOf(one.rows), std::max(previewedRows, mapping_.headerRow + 1));
         ++row) {
      header_->addItem(prefix + Tr::tr("line %1: %2")
                                    .arg(QString::number(one.rows[row].line),
                                         excerpt(one.rows[row].cells.join(", "))),
                       QPoint(sheet, row));
    }
  }
  header_->setCurrentIndex(header_->findData(QPoint(mapping_.sheet, mapping_.headerRow)));
  header_->setAccessibleName(Tr::tr("Header"));
  connect(header_, &QComboBox::activated, this, [this, changed] {
    mapping_.sheet = header_->currentData().toPoint().x();
    mapping_.headerRow = header_->currentData().toPoint().y();
    changed();
  });
  grid->addWidget(makeLabel(Tr::tr("Header"), "muted"), 0, 0);
  grid->addWidget(header_, 0, 1, 1, 7);
  const std::vector<ColumnSpec> specs = cableColumns();
  for (int place = 0; place < countOf(mappedFields); ++place) {
    const auto field = static_cast<int>(mappedFields.at(place));
    auto* box = fields_.emplace_back(new ChoiceBox);
    box->setObjectName(nameOf(mappedFields.at(place)));
    box->setAccessibleName(specs[field].title);
    connect(box, &QComboBox::activated, this, [this, field, changed](int index) {
      mapping_.columns[field] = index - 1;
      changed();
    });
    const int row = 1 + place / fieldsInRow;
    const int column = place % fieldsInRow * 2;
    grid->addWidget(makeLabel(specs[field].title, "muted"), row, column);
    grid->addWidget(box, row, column + 1);
    grid->setColumnStretch(column + 1, 1);
  }
  grid->addWidget(preview_, 3, 0, 1, 8);
  refresh();
}

void ColumnMapper::refresh() {
  const std::vector<SheetRow>& all = file_->sheets[mapping_.sheet].rows;
  const SheetRow header = mapping_.headerRow < 0 ? SheetRow() : all[mapping_.headerRow];
  const int end = std::min(countOf(all), mapping_.headerRow + 1 + previewedRows);
  int width = 0;
  for (int row = std::max(0, mapping_.headerRow); row < end; ++row)
    width = std::max(width, countOf(all[row].cells));
  width = std::max(std::min(width, mostMappedColumns), std::ranges::max(mapping_.columns) + 1);
  QStringList titles;
  for (int column = 0; column < width; ++column) {
    titles << (header.cell(column).isEmpty() ? Tr::tr("Column %1").arg(column + 1)
                                             : excerpt(header.cell(column)));
  }
  for (int place = 0; place < countOf(mappedFields); ++place) {
    ChoiceBox& box = *fields_[place];
    box.clear();
    box.addItem(Tr::tr("(none)"));
    for (int column = 0; column < width; ++column) box.addItem(titles[column], column);
    box.setCurrentIndex(mapping_.columns[static_cast<int>(mappedFields.at(place))] + 1);
  }
  Table table{.columns = std::vector<Column>(titles.begin(), titles.end())};
  for (int row = mapping_.headerRow + 1; row < end; ++row) {
    std::vector<Cell> cells(width);
    for (int column = 0; column < width; ++column) cells[column] = excerpt(all[row].cell(column));
    table.add(std::move(cells));
  }
  preview_->setTable(table, std::max(0, width - 1));
}

}  // namespace weft
