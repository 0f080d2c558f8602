#include "model/io/store/records_json.h"

#include <algorithm>

#include <QJsonArray>

#include "model/core/integers.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

PriceEntry priceEntryFromJson(const JsonReader& json) {
  PriceEntry entry{.part = json.text("part"),
                   .soldIn = json.texts("sold_in"),
                   .notSoldIn = json.texts("not_sold_in")};
  if (json.has("metres")) entry.length = Metres(json.number("metres", 0, 1e6));
  const auto priceAt = [&](const QString& key, const QString& currencyKey) {
    const auto currency = currencyFromCode(json.text(currencyKey));
    if (!currency) json.fail(currencyKey, Tr::tr("is no currency code"));
    return Money::fromAmount(json.number(key, 0, highestPrice), *currency);
  };
  if (json.has("price")) entry.listPrice = priceAt("price", "currency");
  if (json.has("selling_price")) entry.sellingPrice = priceAt("selling_price", "selling_currency");
  entry.isOptional = json.flag("optional");
  if (json.has("discount")) entry.discount = json.number("discount", 0, 1);
  if (json.has("margin")) entry.margin = json.number("margin", 0, 0.95);
  if (json.has("lead_weeks")) entry.leadWeeks = json.integer("lead_weeks", 0, 520);
  entry.ownQuantity = json.integerOr("quantity", 0, 0, 1'000'000);
  return entry;
}

/// As in "7:swp1": the device's place, and its port.
QString textOfEnd(const ImportedNames::End& end) {
  return QString::number(end.place) + u':' + end.port;
}

ImportedNames::End endFromText(const QString& text, const JsonReader& owner) {
  const qsizetype colon = text.indexOf(u':');
  bool isNumber = false;
  const int place = QStringView(text).left(std::max<qsizetype>(colon, 0)).toInt(&isNumber);
  if (!isNumber) owner.fail("ends", Tr::tr("must be a list of texts such as 7:swp1"));
  return {place, text.mid(colon + 1)};
}

}  // namespace

QJsonObject toJson(const PriceEntry& entry) {
  QJsonObject json{{"part", entry.part}};
  if (entry.length) json["metres"] = entry.length->value();
  if (entry.listPrice) {
    json["price"] = entry.listPrice->amount();
    json["currency"] = entry.listPrice->currency().code();
  }
  if (entry.sellingPrice) {
    json["selling_price"] = entry.sellingPrice->amount();
    json["selling_currency"] = entry.sellingPrice->currency().code();
  }
  if (entry.isOptional) json["optional"] = true;
  if (entry.discount) json["discount"] = *entry.discount;
  if (entry.ownQuantity > 0) json["quantity"] = entry.ownQuantity;
  if (entry.margin) json["margin"] = *entry.margin;
  if (entry.leadWeeks) json["lead_weeks"] = *entry.leadWeeks;
  if (!entry.soldIn.isEmpty()) json["sold_in"] = QJsonArray::fromStringList(entry.soldIn);
  if (!entry.notSoldIn.isEmpty()) json["not_sold_in"] = QJsonArray::fromStringList(entry.notSoldIn);
  return json;
}

QJsonObject toJson(const PriceList& prices) {
  QJsonArray entries;
  for (const PriceEntry& entry : prices.entries) entries << toJson(entry);
  return {{"entries", entries}};
}

PriceList pricesFromJson(const JsonReader& json) {
  PriceList prices;
  for (const JsonReader& entry : json.objects("entries"))
    prices.entries.push_back(priceEntryFromJson(entry));
  return prices;
}

QJsonObject toJson(const Drill& drill) {
  const auto deviceJson = [](const DeviceId& id) {
    return QJsonObject{{"group", id.group.text}, {"ordinal", id.ordinal}};
  };
  QJsonArray failures;
  for (const Failure& failure : drill.failures) {
    QJsonObject json{{"part", nameOf(failure.part)},
                     {"mode", nameOf(failure.mode)},
                     {"device", deviceJson(failure.device)}};
    if (failure.part != FailedPart::Device) {
      json["peer"] = deviceJson(failure.peer);
      json["parallel"] = failure.parallel;
    }
    if (failure.mode == FailureMode::Degraded) json["share"] = failure.share;
    failures << json;
  }
  return {{"failures", failures}, {"moment", drill.moment}};
}

Drill drillFromJson(const JsonReader& json) {
  constexpr int largestOrdinal = 1 << 24;
  const auto readDevice = [](const JsonReader& id) {
    return DeviceId{{id.text("group")}, id.integer("ordinal", 0, largestOrdinal)};
  };
  Drill drill{.moment = json.numberOr("moment", Drill().moment, 0, 1)};
  for (const JsonReader& entry : json.objects("failures")) {
    Failure failure{entry.choice<FailedPart>("part"), entry.choice<FailureMode>("mode"),
                    readDevice(entry.object("device"))};
    if (failure.part != FailedPart::Device) {
      failure.peer = readDevice(entry.object("peer"));
      failure.parallel = entry.integer("parallel", 0, largestOrdinal);
    }
    if (failure.mode == FailureMode::Degraded)
      failure.share = entry.number("share", leastDegradedShare, 1);
    drill.failures.push_back(failure);
  }
  if (countOf(drill.failures) > mostFailuresInADrill)
    json.fail("failures",
              Tr::tr("has more than the limit of %1 entries").arg(mostFailuresInADrill));
  return drill;
}

QJsonObject toJson(const QMap<QString, Drill>& drills) {
  QJsonObject json;
  for (const auto& [name, drill] : drills.asKeyValueRange()) json.insert(name, toJson(drill));
  return json;
}

QMap<QString, Drill> drillsFromJson(const JsonReader& json) {
  QMap<QString, Drill> drills;
  for (const QString& name : json.keys()) drills.insert(name, drillFromJson(json.object(name)));
  return drills;
}

QJsonObject toJson(const RequestLog& log) {
  QJsonArray requests;
  for (const auto& [prompt, answer] : log.sample)
    requests << QJsonObject{{"in", prompt}, {"out", answer}};
  return {{"name", log.name},
          {"requests", requests},
          {"per_s", log.perSecond},
          {"peak", log.peakFactor}};
}

RequestLog requestsFromJson(const JsonReader& json) {
  RequestLog log{.perSecond = json.numberOr("per_s", 0, 0, setting::arrivalRate.most),
                 .peakFactor = json.numberOr("peak", 1, 1, setting::burst.most),
                 .name = json.textOr("name")};
  for (const JsonReader& request : json.objects("requests")) {
    log.sample.push_back({request.integer("in", 1, mostRequestTokens),
                          request.integer("out", 1, mostRequestTokens)});
  }
  if (log.sample.empty()) json.fail("requests", Tr::tr("is empty"));
  return log;
}

QJsonObject toJson(const std::vector<MeasuredServing>& runs) {
  QJsonArray list;
  for (const auto& [name, points] : runs) {
    QJsonArray rows;
    for (const Readings& readings : points) {
      QJsonObject row;
      for (const auto& [reading, value] : readings) row[nameOf(reading)] = value;
      rows << row;
    }
    list << QJsonObject{{"name", name}, {"points", rows}};
  }
  return {{"runs", list}};
}

std::vector<MeasuredServing> runsFromJson(const JsonReader& json) {
  std::vector<MeasuredServing> runs;
  for (const JsonReader& stored : json.objects("runs")) {
    MeasuredServing& run = runs.emplace_back(MeasuredServing{stored.text("name")});
    for (const JsonReader& point : stored.objects("points")) {
      Readings& readings = run.points.emplace_back();
      for (const QString& key : point.keys()) {
        if (const auto reading = enumFromName<Reading>(key))
          readings[*reading] = point.number(key, 0, largestReading);
      }
    }
  }
  if (pointsIn(runs) > mostMeasuredPoints)
    json.fail("runs", Tr::tr("has more than the limit of %1 entries").arg(mostMeasuredPoints));
  return runs;
}

QJsonObject toJson(const ImportedNames& names) {
  QJsonArray groups;
  for (const auto& [id, devices] : names.groups)
    groups << QJsonObject{{"id", id.text}, {"devices", QJsonArray::fromStringList(devices)}};
  QJsonArray ends;
  for (const auto& [lower, upper] : names.cables) ends << textOfEnd(lower) << textOfEnd(upper);
  return {{"groups", groups}, {"ends", ends}};
}

ImportedNames namesFromJson(const JsonReader& json) {
  ImportedNames names;
  for (const JsonReader& group : json.objects("groups"))
    names.groups.push_back({{group.text("id")}, group.texts("devices")});
  const QStringList ends = json.texts("ends");
  for (qsizetype i = 0; i + 1 < ends.size(); i += 2)
    names.cables.push_back({endFromText(ends[i], json), endFromText(ends[i + 1], json)});
  return names;
}

QJsonObject toJson(const ImportReport& report) {
  QJsonArray remarks;
  for (const Remark& remark : report.remarks) {
    remarks << QJsonObject{{"kind", nameOf(remark.kind)},
                           {"code", remark.code},
                           {"line", remark.line},
                           {"text", remark.text}};
  }
  return {{"file", report.fileName}, {"remarks", remarks}};
}

ImportReport importReportFromJson(const JsonReader& json) {
  constexpr int lastLine = 1 << 30;
  ImportReport report{json.text("file")};
  for (const JsonReader& remark : json.objects("remarks")) {
    report.remarks.push_back({remark.choice<RemarkKind>("kind"), remark.text("code"),
                              remark.integer("line", 0, lastLine), remark.text("text")});
  }
  return report;
}

QJsonObject toJson(const Calibration& calibration) {
  QJsonArray changes;
  for (const SettingChange& change : calibration.changes)
    changes << QJsonObject{{"key", change.key}, {"before", change.before}, {"after", change.after}};
  return {{"source", calibration.source},
          {"changes", changes},
          {"error_before", calibration.errorBefore},
          {"error_after", calibration.errorAfter}};
}

Calibration calibrationFromJson(const JsonReader& json) {
  constexpr double largestError = 1e300;
  Calibration calibration{.source = json.text("source"),
                          .errorBefore = json.number("error_before", 0, largestError),
                          .errorAfter = json.number("error_after", 0, largestError)};
  for (const JsonReader& change : json.objects("changes")) {
    calibration.changes.push_back(
        {change.text("key"), change.textOr("before"), change.text("after")});
  }
  return calibration;
}

QJsonObject waiversJson(const std::vector<Waiver>& waivers) {
  QJsonArray list;
  for (const Waiver& waiver : waivers) {
    if (waiver.isLegacy) continue;
    list << QJsonObject{{"code", waiver.code},
                        {"subject", waiver.subject.text},
                        {"values", QJsonArray::fromStringList(waiver.values)},
                        {"reason", waiver.reason}};
  }
  return list.isEmpty() ? QJsonObject() : QJsonObject{{"waivers", list}};
}

std::vector<Waiver> waiversFromJson(const JsonReader& json) {
  std::vector<Waiver> waivers;
  for (const JsonReader& waiver : json.objects("waivers")) {
    waivers.push_back({.code = waiver.text("code"),
                       .subject = {waiver.textOr("subject")},
                       .values = waiver.texts("values"),
                       .reason = waiver.text("reason")});
  }
  return waivers;
}

QJsonObject legacyWaiversJson(const std::vector<Waiver>& waivers) {
  QJsonObject reasons;
  for (const Waiver& waiver : waivers) {
    if (!waiver.isLegacy) continue;
    reasons.insert((QStringList{waiver.code, waiver.subject.text} + waiver.values).join('|'),
                   waiver.reason);
  }
  return reasons;
}

std::vector<Waiver> legacyWaiversFromJson(const JsonReader& json) {
  std::vector<Waiver> waivers;
  for (const QString& key : json.keys()) {
    const QStringList parts = key.split('|');
    waivers.push_back({.code = parts.front(),
                       .subject = {parts.value(1)},
                       .values = parts.mid(2),
                       .reason = json.text(key),
                       .isLegacy = true});
  }
  return waivers;
}

}  // namespace weft
