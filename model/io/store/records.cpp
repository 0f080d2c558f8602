#include "model/io/store/records.h"

#include <functional>

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/store/own_workload_json.h"
#include "model/io/store/records_json.h"
#include "model/io/store/sent_quote_json.h"

namespace weft {
namespace {

namespace record {
constexpr const char* prices = "prices";
constexpr const char* savedDrills = "failure-scenarios";
constexpr const char* requests = "serving.requests";
constexpr const char* ownWorkload = "training.workload";
constexpr const char* measuredRuns = "serving.measured";
constexpr const char* logo = "report.logo";
constexpr const char* sentQuotes = "quote.sent";
constexpr const char* drill = "variant.failures";
constexpr const char* importedNames = "variant.given-names";
constexpr const char* importReport = "variant.import-report";
constexpr const char* waivers = "variant.waivers";
constexpr const char* legacyWaivers = "variant.accepted-findings";
constexpr const char* calibration = "variant.calibration";
}  // namespace record

/// A record that has been made anew takes the place of a damaged one.
StoredRecords contentsOf(const UnreadRecords& unread) {
  StoredRecords records;
  for (const auto& [key, kept] : unread.asKeyValueRange()) records.insert(key, kept.content);
  return records;
}

class RecordReader {
 public:
  RecordReader(const StoredRecords& records, QString place) : place_(std::move(place)) {
    for (const auto& [key, content] : records.asKeyValueRange()) unread_[key].content = content;
  }

  void read(const QString& key, const std::function<void(const JsonReader&)>& take) {
    if (!unread_.contains(key)) return;
    try {
      take(JsonReader(unread_[key].content, place_ + ", " + key));
      unread_.remove(key);
    } catch (const InputError& error) {
      unread_[key].damage = error.message();
    }
  }

  [[nodiscard]] const UnreadRecords& unread() const { return unread_; }

 private:
  QString place_;
  UnreadRecords unread_;
};

/// Without its folder: the damage is named in findings, which the customer may read.
QString placeOfRecords(const QString& path) {
  return QFileInfo(path).fileName();
}

}  // namespace

StoredRecords recordsOf(const Project& project) {
  StoredRecords records = contentsOf(project.unread);
  if (!project.prices.entries.empty()) records[record::prices] = toJson(project.prices);
  if (!project.savedDrills.isEmpty()) records[record::savedDrills] = toJson(project.savedDrills);
  if (project.requests) records[record::requests] = toJson(*project.requests);
  if (project.ownWorkload) records[record::ownWorkload] = toJson(*project.ownWorkload);
  if (!project.measuredRuns.empty()) records[record::measuredRuns] = toJson(project.measuredRuns);
  if (!project.sentQuotes.empty()) records[record::sentQuotes] = toJson(project.sentQuotes);
  if (!project.logoPng.isEmpty())
    records[record::logo] = {{"png", QString::fromLatin1(project.logoPng.toBase64())}};
  return records;
}

StoredRecords recordsOf(const Variant& variant) {
  StoredRecords records = contentsOf(variant.unread);
  if (!variant.drill.failures.empty()) records[record::drill] = toJson(variant.drill);
  if (!variant.importedNames.groups.isEmpty())
    records[record::importedNames] = toJson(variant.importedNames);
  if (variant.importReport) records[record::importReport] = toJson(*variant.importReport);
  if (const QJsonObject json = waiversJson(variant.waivers); !json.isEmpty())
    records[record::waivers] = json;
  if (const QJsonObject json = legacyWaiversJson(variant.waivers); !json.isEmpty())
    records[record::legacyWaivers] = json;
  if (variant.calibration) records[record::calibration] = toJson(*variant.calibration);
  return records;
}

void readRecords(Project& project, const StoredRecords& records, const QString& path) {
  StoredRecords others = records;
  project.prices = pricesFromJson({others.take(record::prices), path + ", " + record::prices});
  RecordReader reader(others, placeOfRecords(path));
  reader.read(record::savedDrills,
              [&](const JsonReader& json) { project.savedDrills = drillsFromJson(json); });
  reader.read(record::requests,
              [&](const JsonReader& json) { project.requests = requestsFromJson(json); });
  reader.read(record::ownWorkload,
              [&](const JsonReader& json) { project.ownWorkload = ownWorkloadFromJson(json); });
  reader.read(record::measuredRuns,
              [&](const JsonReader& json) { project.measuredRuns = runsFromJson(json); });
  reader.read(record::logo, [&](const JsonReader& json) {
    const QByteArray png = QByteArray::fromBase64(json.text("png").toLatin1());
    if (!png.startsWith("\x89PNG")) json.fail("png", Tr::tr("is no PNG picture"));
    project.logoPng = png;
  });
  reader.read(record::sentQuotes,
              [&](const JsonReader& json) { project.sentQuotes = sentQuotesFromJson(json); });
  project.unread = reader.unread();
}

void readRecords(Variant& variant, const StoredRecords& records, const QString& path) {
  RecordReader reader(records, Tr::tr("%1, variant %2").arg(placeOfRecords(path), variant.name));
  reader.read(record::drill, [&](const JsonReader& json) { variant.drill = drillFromJson(json); });
  reader.read(record::importedNames,
              [&](const JsonReader& json) { variant.importedNames = namesFromJson(json); });
  reader.read(record::importReport,
              [&](const JsonReader& json) { variant.importReport = importReportFromJson(json); });
  reader.read(record::legacyWaivers,
              [&](const JsonReader& json) { variant.waivers = legacyWaiversFromJson(json); });
  reader.read(record::waivers, [&](const JsonReader& json) {
    for (Waiver& waiver : waiversFromJson(json)) variant.waivers.push_back(std::move(waiver));
  });
  reader.read(record::calibration,
              [&](const JsonReader& json) { variant.calibration = calibrationFromJson(json); });
  variant.unread = reader.unread();
}

}  // namespace weft
