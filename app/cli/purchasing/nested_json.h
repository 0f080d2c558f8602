#pragma once

#include <functional>

#include "views/results/as_json.h"

namespace weft::cli {

/// The rows of a table of plain rows, each with the table that `innerOf` gives for its index.
inline QJsonArray asNestedJson(const Table& table, const std::function<Table(int row)>& innerOf) {
  QJsonArray rows = asJson(table);
  for (int index = 0; index < rows.size(); ++index) {
    const Table inner = innerOf(index);
    QJsonObject row = rows[index].toObject();
    row.insert(inner.key, asJson(inner));
    rows[index] = row;
  }
  return rows;
}

}  // namespace weft::cli
