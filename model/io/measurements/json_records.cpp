#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/measurements/records.h"

namespace weft {
namespace {

QString cellOfJson(const QJsonValue& value) {
  if (value.isDouble()) return QString::number(value.toDouble(), 'g', 16);
  if (value.isBool()) return value.toBool() ? "true" : "false";
  return value.isArray() ? QStringLiteral("[…]") : value.toString().left(200);
}

/// The keys of an inner object, such as OpenAI's "usage", count as the record's own.
void setJsonCells(RecordCollector& records, int line, const QJsonObject& object) {
  for (const auto item : object) {
    if (item.isObject()) setJsonCells(records, line, item.toObject());
  }
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (!item->isObject()) records.set(line, item.key(), cellOfJson(*item));
  }
}

/// One series of the answer to a Prometheus query.
void addQueriedSeries(RecordCollector& records, int line, const QJsonObject& series) {
  QJsonObject labels = series["metric"].toObject();
  const QString name = labels.take("__name__").toString();
  const QJsonArray samples =
      series.contains("values") ? series["values"].toArray() : QJsonArray{series["value"]};
  for (const QJsonValue sample : samples) {
    records.set(line, "metric", name);
    records.set(line, "value", cellOfJson(sample[1]));
    records.set(line, "time_s", cellOfJson(sample[0]));
    setJsonCells(records, line, labels);
    records.endRecord(line);
  }
}

QJsonDocument parsedRecord(QStringView text) {
  // Python writes these, and JSON has no such numbers.
  static const QRegularExpression notFinite(R"((?<=[:,\[])\s*+-?(Infinity|NaN)\b)");
  QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
  if (!document.isNull()) return document;
  return QJsonDocument::fromJson(text.toString().replace(notFinite, "null").toUtf8());
}

void addJsonDocument(RecordCollector& records, int line, const QJsonDocument& document,
                     const FileReading& reading) {
  if (const QJsonValue result = document["data"]["result"]; result.isArray()) {
    reading.setFormat(Tr::tr("Prometheus query result"));
    for (const QJsonValue series : result.toArray())
      addQueriedSeries(records, line, series.toObject());
    return;
  }
  const QJsonArray list = document.isArray() ? document.array() : QJsonArray{document.object()};
  for (const QJsonValue record : list) {
    setJsonCells(records, line, record.toObject());
    records.endRecord(line);
  }
}

}  // namespace

Sheet parseJsonRecords(const QString& text, const QString& origin, const FileReading& reading) {
  RecordCollector records(origin, reading);
  const bool isList = QStringView(text).trimmed().startsWith(u'[');
  const QJsonDocument whole = isList ? parsedRecord(text) : QJsonDocument::fromJson(text.toUtf8());
  if (!whole.isNull()) {
    reading.setFormat("JSON");
    addJsonDocument(records, 0, whole, reading);
    return records.finish();
  }
  reading.setFormat("JSON Lines");
  int line = 0;
  for (const QStringView row : QStringTokenizer(text, u'\n')) {
    ++line;
    if (row.trimmed().isEmpty()) continue;
    const QJsonDocument document = parsedRecord(row);
    if (document.isNull()) {
      records.skip(line, Tr::tr("the line is not a whole JSON object."));
    } else {
      addJsonDocument(records, line, document, reading);
    }
  }
  return records.finish();
}

}  // namespace weft
