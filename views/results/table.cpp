#include "views/results/table.h"

#include <algorithm>

#include "model/core/integers.h"

namespace weft {

QStringList Table::Row::texts() const {
  QStringList all;
  for (const Cell& cell : cells) all << cell.value.text();
  return all;
}

QStringList Table::headings() const {
  QStringList titles;
  for (const Column& column : columns) titles << column.title;
  return titles;
}

bool Table::holdsNumbers(int column) const {
  return std::ranges::any_of(rows, [column](const Row& row) {
    if (column >= countOf(row.cells)) return false;
    const Unit unit = row.cells[column].value.unit();
    return unit != Unit::Text && unit != Unit::YesNo;
  });
}

Table Table::forPeople() const {
  Table shown = *this;
  for (int column = countOf(columns) - 1; column >= 0; --column) {
    if (columns[column].isShown) continue;
    shown.columns.erase(shown.columns.begin() + column);
    for (Row& row : shown.rows) {
      if (column < countOf(row.cells)) row.cells.erase(row.cells.begin() + column);
    }
  }
  return shown;
}

Table Table::forPrograms() const {
  Table hidden = *this;
  for (Column& column : hidden.columns) column.isShown = false;
  return hidden;
}

Table tableOf(const Metrics& metrics, const QString& heading) {
  Table table{.columns = {heading, {}, {}}};
  for (const Metric& metric : forPeople(metrics))
    table.add({metric.title, metric.value.shownAs(metric.text()), {metric.note, Tone::Muted}});
  return table;
}

}  // namespace weft
