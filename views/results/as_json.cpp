#include "views/results/as_json.h"

#include <array>

#include "model/core/integers.h"
#include "model/core/overloaded.h"

namespace weft {
namespace {

struct KeyUnit {
  const char* ending;
  Unit unit;
  double inSi;
};

constexpr std::array keyUnits{KeyUnit{"_gbs", Unit::BytesPerSecond, 1e9},
                              KeyUnit{"_gbps", Unit::BitsPerSecond, 1e9},
                              KeyUnit{"_gbps", Unit::PortRate, 1e9},
                              KeyUnit{"_kwh", Unit::Energy, 3.6e6},
                              KeyUnit{"_kw", Unit::Power, 1e3},
                              KeyUnit{"_ms", Unit::Time, 1e-3},
                              KeyUnit{"_us", Unit::Time, 1e-6}};

QJsonValue jsonOf(const Value& value, const QString& key) {
  const std::optional<double> number = value.number();
  if (!number) {
    const bool isText = value.unit() == Unit::Text && value.isKnown();
    return isText ? QJsonValue(value.name().value_or(value.text())) : QJsonValue();
  }
  if (value.unit() == Unit::YesNo) return *number != 0;
  for (const auto& [ending, unit, inSi] : keyUnits) {
    if (unit == value.unit() && ('_' + key.section('.', -1)).endsWith(ending))
      return *number / inSi;
  }
  return *number;
}

void insertValue(QJsonObject& object, const QString& key, const Value& value) {
  if (!key.isEmpty()) insertJson(object, key, jsonOf(value, key));
}

void insertMetrics(QJsonObject& object, const Metrics& metrics) {
  for (const Metric& metric : metrics) {
    insertValue(object, metric.key, metric.value);
    if (!metric.range || metric.key.isEmpty()) continue;
    const qsizetype unit =
        metric.key.contains('_') ? metric.key.lastIndexOf('_') : metric.key.size();
    for (const auto& [end, number] :
         {std::pair("_low", metric.range->low), std::pair("_high", metric.range->high)})
      insertValue(object, QString(metric.key).insert(unit, end),
                  Value::in(metric.value.unit(), number));
  }
}

}  // namespace

void insertJson(QJsonObject& object, const QString& key, const QJsonValue& value) {
  const qsizetype dot = key.indexOf('.');
  if (dot < 0) {
    object.insert(key, value);
    return;
  }
  QJsonObject inner = object.take(key.left(dot)).toObject();
  insertJson(inner, key.mid(dot + 1), value);
  object.insert(key.left(dot), inner);
}

QJsonObject asJson(const Metrics& metrics) {
  QJsonObject object;
  insertMetrics(object, metrics);
  return object;
}

QJsonArray asJson(const Table& table) {
  QJsonArray rows;
  for (const Table::Row& row : table.rows) {
    if (row.kind != Table::RowKind::Plain) continue;
    QJsonObject object;
    for (int column = 0; column < countOf(row.cells); ++column)
      insertValue(object, table.columns.at(column).key, row.cells[column].value);
    rows << object;
  }
  return rows;
}

QJsonObject asJson(const Section& section) {
  QJsonObject object;
  const Overloaded insert{[&](const Metrics& metrics) { insertMetrics(object, metrics); },
                          [&](const Cards& cards) { insertMetrics(object, cards.metrics); },
                          [&](const Table& table) {
                            if (!table.key.isEmpty()) insertJson(object, table.key, asJson(table));
                          },
                          [](const auto& /*onlyForPeople*/) {}};
  for (const Item& item : section.items) std::visit(insert, item);
  return object;
}

}  // namespace weft
