#include <algorithm>

#include <QFileInfo>
#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/json_reader.h"
#include "model/core/settings/serving_settings.h"
#include "model/io/measurements/measured_serving.h"

namespace weft {
namespace {

constexpr double largestVllmValue = 1e12;

/// The outermost objects, wherever they stand.
std::vector<QStringView> objectsIn(const QString& text) {
  std::vector<QStringView> objects;
  qsizetype start = 0;
  int depth = 0;
  bool isInString = false;
  for (qsizetype i = 0; i < text.size(); ++i) {
    if (isInString && text[i] == '\\') {
      ++i;
    } else if (text[i] == '"') {
      isInString = !isInString;
    } else if (!isInString && text[i] == '{') {
      if (depth++ == 0) start = i;
    } else if (!isInString && text[i] == '}' && depth > 0) {
      if (--depth == 0) objects.push_back(QStringView(text).sliced(start, i + 1 - start));
    }
  }
  // One that was cut off is kept, so that the parser says where.
  if (depth > 0) objects.push_back(QStringView(text).sliced(start));
  return objects;
}

/// The limit on concurrency counts only if the run reached it. Little's law gives the rest.
double usersOf(const JsonReader& json, const Readings& readings) {
  const double requests = json.number("completed", 1, largestVllmValue);
  const double limit =
      std::min(json.numberOr("max_concurrency", requests, 1, largestVllmValue), requests);
  const bool isPaced = json.raw().value("request_rate").isDouble();
  if (json.has("max_concurrency") && !isPaced) return limit;
  const double answer = readings.at(Reading::AnswerTokens);
  const double ttft = json.number("mean_ttft_ms", 0, largestVllmValue);
  const double residence =
      ttft + json.numberOr("mean_tpot_ms", 0, 0, largestVllmValue) * (answer - 1);
  return std::clamp(readings.at(Reading::TokensPerSecond) / answer * residence / 1e3, 1.0, limit);
}

Readings benchmarkReadings(const JsonReader& json) {
  using enum Reading;
  const double tokensPerSecond = json.number("output_throughput", 0, largestVllmValue);
  const double requests = json.number("completed", 1, largestVllmValue);
  Readings readings{
      {TokensPerSecond, tokensPerSecond},
      {PromptTokens, json.number("total_input_tokens", 0, largestVllmValue) / requests},
      {AnswerTokens, json.number("total_output_tokens", 1, largestVllmValue) / requests}};
  for (const auto& [reading, key] : {std::pair(TtftMean, "mean_ttft_ms"),
                                     {TtftMedian, "median_ttft_ms"},
                                     {TtftP95, "p95_ttft_ms"},
                                     {TtftP99, "p99_ttft_ms"},
                                     {TpotMean, "mean_tpot_ms"},
                                     {TpotMedian, "median_tpot_ms"},
                                     {TpotP95, "p95_tpot_ms"},
                                     {TpotP99, "p99_tpot_ms"}}) {
    if (json.has(key)) readings[reading] = json.number(key, 0, largestVllmValue) / 1e3;
  }
  const double users = std::min<double>(usersOf(json, readings), mostUsers);
  readings[Users] = users;
  return readings;
}

void enterBenchmarkKeys(const JsonReader& json, const FileReading& reading) {
  static const QRegularExpression latency("^(mean|median|p95|p99)_(ttft|tpot)_ms$");
  static const QStringList load{"completed", "failed", "num_prompts", "max_concurrency",
                                "request_rate"};
  for (const QString& key : json.keys().mid(0, 200)) {
    if (key.contains(latency)) {
      reading.use(key, Tr::tr("Latency"), "ms");
    } else if (load.contains(key)) {
      reading.use(key, Tr::tr("Requests"));
    } else if (key == u"output_throughput" || key == u"total_input_tokens" ||
               key == u"total_output_tokens") {
      reading.use(key, Tr::tr("Tokens"));
    } else {
      reading.ignoreColumn(key);
    }
  }
}

}  // namespace

MeasuredServing parseVllmBenchmark(const QString& text, const QString& origin,
                                   const FileReading& reading) {
  // Python writes these, and JSON has no such numbers.
  static const QRegularExpression notFinite(R"((?<=[:,\[])\s*-?(Infinity|NaN)\b)");
  reading.setFormat(Tr::tr("vLLM benchmark"));
  MeasuredServing run{QFileInfo(origin).fileName()};
  QString firstFault;
  qint64 failed = 0;
  qint64 sent = 0;
  int faults = 0;
  for (const QStringView object : objectsIn(text)) {
    try {
      const JsonReader json =
          JsonReader::parse(object.toString().replace(notFinite, "null").toUtf8(), origin);
      const double completed = json.numberOr("completed", 0, 0, largestVllmValue);
      const double lost =
          std::max(json.numberOr("failed", 0, 0, largestVllmValue),
                   json.numberOr("num_prompts", 0, 0, largestVllmValue) - completed);
      failed += static_cast<qint64>(lost);
      sent += static_cast<qint64>(lost + completed);
      run.points.push_back(benchmarkReadings(json));
      if (run.points.size() == 1) enterBenchmarkKeys(json, reading);
    } catch (const InputError& error) {
      if (faults++ == 0) firstFault = error.message();
      if (faults > mostMeasuredPoints) throw InputError(firstFault);
      reading.ignore(error.message());
    }
    requireFewPoints({run});
  }
  if (run.points.empty()) {
    throw InputError(faults > 0 ? firstFault
                                : Tr::tr("%1 holds no result of vLLM's benchmark.").arg(origin));
  }
  if (failed > 0) {
    reading.assume(Tr::tr("%1 of %2 requests failed. The figures are those of the rest, which met "
                          "less load than the run states.")
                       .arg(formatCount(failed), formatCount(sent)));
    run.name = Tr::tr("%1 (%2 of %3 requests failed)")
                   .arg(run.name, formatCount(failed), formatCount(sent));
  }
  return run;
}

}  // namespace weft
