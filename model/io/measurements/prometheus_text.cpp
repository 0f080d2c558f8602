#include <QRegularExpression>

#include "model/core/tr.h"
#include "model/io/measurements/records.h"

namespace weft {
namespace {

constexpr int longestSampleLine = 8192;

/// Name, labels, value and time.
QRegularExpressionMatch matchSample(QStringView line) {
  static const QRegularExpression form(
      R"(^([A-Za-z_:][\w:]*+)(\{(?:[^"}]|"(?:[^"\\]|\\.)*+")*+\})?[ \t]+([-+]?(?:[\d.]++(?:[eE][-+]?\d+)?|Inf)|NaN)(?:[ \t]+(\d[\d.e+]*+))?(?:[ \t]+#.*)?$)");
  return form.match(line.left(longestSampleLine).toString());
}

}  // namespace

bool looksLikePrometheus(QStringView text) {
  for (const QStringView row : QStringTokenizer(text, u'\n')) {
    if (row.startsWith(u"# TYPE ") || row.startsWith(u"# HELP ")) return true;
    if (row.trimmed().isEmpty() || row.startsWith(u'#')) continue;
    const QRegularExpressionMatch sample = matchSample(row.trimmed());
    // A title such as "Run 7" has the form of a sample too.
    if (sample.hasMatch() && (sample.hasCaptured(2) || sample.captured(1).contains(u':')))
      return true;
    if (row.contains(u',') || row.contains(u';') || row.contains(u'\t')) return false;
  }
  return false;
}

std::vector<std::pair<QString, QString>> labelsIn(QStringView name) {
  static const QRegularExpression label(R"re((\w++)\s*=\s*(?:"((?:[^"\\]|\\.)*+)"|([^,}]*+)))re");
  std::vector<std::pair<QString, QString>> labels;
  const qsizetype start = name.indexOf(u'{');
  if (start < 0) return labels;
  for (const QRegularExpressionMatch& match :
       label.globalMatch(name.mid(start, longestSampleLine).toString()))
    labels.emplace_back(match.captured(1), match.captured(match.lastCapturedIndex()));
  return labels;
}

Sheet parsePrometheus(const QString& text, const QString& origin, const FileReading& reading) {
  reading.setFormat(Tr::tr("Prometheus text"));
  RecordCollector records(origin, reading);
  int line = 0;
  for (const QStringView whole : QStringTokenizer(text, u'\n')) {
    ++line;
    const QStringView row = whole.trimmed();
    if (row.isEmpty() || row.startsWith(u'#')) continue;
    const QRegularExpressionMatch sample = matchSample(row);
    if (!sample.hasMatch()) {
      records.skip(line, Tr::tr("the line is not a metric with its value."));
      continue;
    }
    records.set(line, "metric", sample.captured(1));
    records.set(line, "value", sample.captured(3).endsWith(u"Inf") ? "NaN" : sample.captured(3));
    if (sample.hasCaptured(4)) {
      // Prometheus counts milliseconds since 1970, and OpenMetrics seconds.
      const double time = sample.captured(4).toDouble();
      const bool isInSeconds = time >= 1e9 && time < 1e11;
      records.set(line, "time_ms", QString::number(isInSeconds ? time * 1000 : time, 'f', 0));
    }
    for (const auto& [label, value] : labelsIn(sample.capturedView(2))) {
      if (label != u"metric" && label != u"value") records.set(line, label, value);
    }
    records.endRecord(line);
  }
  return records.finish();
}

}  // namespace weft
