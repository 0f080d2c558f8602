#include <algorithm>

#include <QRegularExpression>

#include "model/core/error.h"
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

}  // namespace

std::vector<Readings> parseVllmBenchmark(const QString& text, const QString& origin) {
  // Python writes these, and JSON has no such numbers.
  static const QRegularExpression notFinite(R"((?<=[:,\[])\s*-?(Infinity|NaN)\b)");
  std::vector<Readings> points;
  for (const QStringView object : objectsIn(text))
    points.push_back(benchmarkReadings(
        JsonReader::parse(object.toString().replace(notFinite, "null").toUtf8(), origin)));
  if (points.empty())
    throw InputError(Tr::tr("%1 holds no result of vLLM's benchmark.").arg(origin));
  return points;
}

}  // namespace weft
