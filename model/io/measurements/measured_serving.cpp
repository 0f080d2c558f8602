#include "model/io/measurements/measured_serving.h"

#include <algorithm>

#include <QFileInfo>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/json_reader.h"
#include "model/io/sheets/sheet.h"
#include "model/io/sheets/text_file.h"

namespace weft {
namespace {

constexpr const char* measuredAttachment = "serving.measured";
constexpr int mostMeasuredPoints = 200;
constexpr double largestReading = 1e15;

void requireFewPoints(const std::vector<MeasuredServing>& runs) {
  int points = 0;
  for (const MeasuredServing& run : runs) points += countOf(run.points);
  if (points > mostMeasuredPoints)
    throw InputError(
        Tr::tr("With %1 there would be %2 measured points; the limit is %3.")
            .arg(runs.back().name, QString::number(points), QString::number(mostMeasuredPoints)));
}

}  // namespace

MeasuredServing readMeasuredServing(const QString& path) {
  const QByteArray bytes = readFileBytes(path, limit::sheetFileBytes);
  const QString text = bytes.startsWith("PK") ? QString() : decodeText(bytes, path);
  const QStringView start = QStringView(text).trimmed();
  const bool isJson =
      start.startsWith('{') || start.startsWith('[') || path.endsWith(".json", Qt::CaseInsensitive);
  MeasuredServing run{QFileInfo(path).fileName(),
                      isJson ? parseVllmBenchmark(text, path) : parseServingMetrics(bytes, path)};
  requireFewPoints({run});
  return run;
}

std::vector<MeasuredServing> storedMeasurements(const Attachments& attachments) {
  std::vector<MeasuredServing> runs;
  const JsonReader stored(attachments.value(measuredAttachment), Tr::tr("The measured runs"));
  for (const JsonReader& json : stored.objects("runs")) {
    MeasuredServing& run = runs.emplace_back(MeasuredServing{json.text("name")});
    for (const JsonReader& point : json.objects("points")) {
      Readings& readings = run.points.emplace_back();
      for (const QString& key : point.keys()) {
        if (const auto reading = enumFromName<Reading>(key))
          readings[*reading] = point.number(key, 0, largestReading);
      }
    }
  }
  requireFewPoints(runs);
  return runs;
}

void storeMeasurement(Attachments& attachments, const MeasuredServing& run) {
  std::vector<MeasuredServing> runs = storedMeasurements(attachments);
  std::erase_if(runs, [&](const MeasuredServing& other) { return other.name == run.name; });
  runs.push_back(run);
  requireFewPoints(runs);
  QJsonArray list;
  for (const auto& [name, points] : runs) {
    QJsonArray rows;
    for (const Readings& readings : points) {
      QJsonObject row;
      for (const auto& [reading, value] : readings)
        row[nameOf(reading)] = std::min(value, largestReading);
      rows << row;
    }
    list << QJsonObject{{"name", name}, {"points", rows}};
  }
  attachments[measuredAttachment] = {{"runs", list}};
}

void clearMeasurements(Attachments& attachments) {
  attachments.remove(measuredAttachment);
}

}  // namespace weft
