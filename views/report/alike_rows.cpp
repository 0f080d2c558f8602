#include "views/report/alike_rows.h"

#include "model/core/language.h"

namespace weft::report {

Table withAlikeRowsMerged(const Table& table) {
  Table merged = table.forPeople();
  const std::vector<Table::Row> rows = std::exchange(merged.rows, {});
  for (const Table::Row& row : rows) {
    Table::Row* last = merged.rows.empty() ? nullptr : &merged.rows.back();
    if (last != nullptr && row.kind == Table::RowKind::Plain && last->kind == row.kind &&
        row.cells.size() > 1 && last->texts().mid(1) == row.texts().mid(1)) {
      last->cells.front() = QString(last->text(0) + (writesChinese() ? "；" : "; ") + row.text(0));
    } else {
      merged.rows.push_back(row);
    }
  }
  return merged;
}

Table withoutRepeatedTitles(Table table) {
  QStringList titles;
  for (Table::Row& row : std::exchange(table.rows, {})) {
    if (titles.contains(row.text(0))) continue;
    titles << row.text(0);
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace weft::report
