#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "views/results/section.h"

/// Results for programs. Only what has a key is written.
///
/// A key with dots makes objects: "run.steps" is `steps` in `run`. Numbers are in SI units, unless
/// the key ends in _gbs, _gbps, _kwh, _kw, _ms or _us. An unknown value is null. A metric's range
/// has two more fields: `jct_low_s` and `jct_high_s` beside `jct_s`.
namespace weft {

QJsonObject asJson(const Metrics& metrics);
/// An object for each plain row.
QJsonArray asJson(const Table& table);
/// The fields of its metrics and tables, in one object.
QJsonObject asJson(const Section& section);

void insertJson(QJsonObject& object, const QString& key, const QJsonValue& value);

}  // namespace weft
