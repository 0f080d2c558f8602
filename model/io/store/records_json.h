#pragma once

#include <vector>

#include "model/core/json_reader.h"
#include "model/design/scenario.h"

/// The stored form of each record; docs/formats.md lists them. The readers throw InputError.
namespace weft {

QJsonObject toJson(const PriceEntry& entry);
QJsonObject toJson(const PriceList& prices);
PriceList pricesFromJson(const JsonReader& json);

QJsonObject toJson(const Drill& drill);
Drill drillFromJson(const JsonReader& json);
QJsonObject toJson(const QMap<QString, Drill>& drills);
QMap<QString, Drill> drillsFromJson(const JsonReader& json);

QJsonObject toJson(const RequestLog& log);
RequestLog requestsFromJson(const JsonReader& json);

QJsonObject toJson(const std::vector<MeasuredServing>& runs);
std::vector<MeasuredServing> runsFromJson(const JsonReader& json);

QJsonObject toJson(const ImportedNames& names);
ImportedNames namesFromJson(const JsonReader& json);

QJsonObject toJson(const ImportReport& report);
ImportReport importReportFromJson(const JsonReader& json);

QJsonObject toJson(const Calibration& calibration);
Calibration calibrationFromJson(const JsonReader& json);

/// Each form holds only the waivers of its own kind, and is empty if there are none.
QJsonObject waiversJson(const std::vector<Waiver>& waivers);
QJsonObject legacyWaiversJson(const std::vector<Waiver>& waivers);
std::vector<Waiver> waiversFromJson(const JsonReader& json);
std::vector<Waiver> legacyWaiversFromJson(const JsonReader& json);

}  // namespace weft
