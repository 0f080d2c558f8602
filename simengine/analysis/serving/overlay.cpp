#include "simengine/analysis/serving/overlay.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/outcome.h"

namespace weft {
namespace {

QString lengthRemark(const QString& run, const Readings& readings, const RequestMix& mix) {
  constexpr double tolerance = 0.15;
  if (!readings.contains(Reading::PromptTokens) || !readings.contains(Reading::AnswerTokens))
    return {};
  const double prompt = readings.at(Reading::PromptTokens);
  const double answer = readings.at(Reading::AnswerTokens);
  if (std::abs(prompt / mix.meanPrompt() - 1) <= tolerance &&
      std::abs(answer / mix.meanAnswer() - 1) <= tolerance)
    return {};
  return Tr::tr(
             "%1 had %2 tokens in and %3 out, unlike the prediction. Set prompt-tokens and "
             "output-tokens to match.")
      .arg(run, formatCount(std::llround(prompt)), formatCount(std::llround(answer)));
}

}  // namespace

Readings readingsOf(const LoadPoint& point) {
  using enum Reading;
  return {{Users, point.users},
          {TokensPerSecond, point.tokensPerSecond},
          {FirstTokenMean, point.firstToken.mean.value()},
          {FirstTokenMedian, point.firstToken.median.value()},
          {FirstTokenP95, point.firstToken.p95.value()},
          {FirstTokenP99, point.firstToken.p99.value()},
          {BetweenTokensMean, point.betweenTokens.mean.value()},
          {BetweenTokensMedian, point.betweenTokens.median.value()},
          {BetweenTokensP95, point.betweenTokens.p95.value()},
          {BetweenTokensP99, point.betweenTokens.p99.value()},
          {CacheUse, point.cacheUse},
          {ComputeUse, point.computeUse},
          {MemoryUse, point.memoryUse}};
}

Overlay overlayOf(const ServingResult& serving, const Scenario& scenario,
                  const CancelToken& cancel) {
  const double scale =
      1.0 * serving.plan.replicas / scenario.settings.get(setting::measuredReplicas);
  LoadTester tester(serving.service, cancel);
  Overlay overlay;
  for (const MeasuredServing& run : storedMeasurements(scenario.attachments)) {
    for (Readings readings : run.points) {
      overlay.remarks << lengthRemark(run.name, readings, serving.demand.mix);
      if (readings.contains(Reading::TokensPerSecond)) readings[Reading::TokensPerSecond] *= scale;
      if (readings.contains(Reading::Users)) {
        readings[Reading::Users] *= scale;
      } else {
        readings[Reading::Users] = serving.atDemand.users;
        overlay.remarks
            << Tr::tr("%1 does not say how many users there were, so it is shown at the demand.")
                   .arg(run.name);
      }
      const double users = std::clamp<double>(std::round(readings[Reading::Users]), 1, mostUsers);
      overlay.points.push_back(
          {run.name, readings, readingsOf(tester.at(static_cast<int>(users)))});
    }
  }
  if (scale != 1 && !overlay.points.empty())
    overlay.remarks
        << Tr::tr("Measured users and tokens are multiplied by %1, for this design's replicas.")
               .arg(formatNumber(scale));
  overlay.remarks.removeAll(QString());
  overlay.remarks.removeDuplicates();
  return overlay;
}

QString readingTitle(Reading reading) {
  return QStringList{Tr::tr("Concurrent users"),     Tr::tr("Tokens a second"),
                     Tr::tr("First token, mean"),    Tr::tr("First token, median"),
                     Tr::tr("First token, 95th"),    Tr::tr("First token, 99th"),
                     Tr::tr("Between tokens, mean"), Tr::tr("Between tokens, median"),
                     Tr::tr("Between tokens, 95th"), Tr::tr("Between tokens, 99th"),
                     Tr::tr("KV cache in use"),      Tr::tr("Compute"),
                     Tr::tr("HBM bandwidth"),        Tr::tr("Power of a GPU"),
                     Tr::tr("Prompt tokens"),        Tr::tr("Answer tokens")}
      .at(static_cast<int>(reading));
}

QString formatReading(Reading reading, double value) {
  using enum Reading;
  if (reading >= FirstTokenMean && reading <= BetweenTokensP99)
    return formatDuration(Seconds(value));
  if (reading >= CacheUse && reading <= MemoryUse) return formatPercent(value);
  if (reading == GpuWatts) return formatPower(Watts(value));
  return reading == TokensPerSecond ? formatLargeCount(value) : formatCount(std::llround(value));
}

QList<QStringList> overlayTable(const Overlay& overlay) {
  QList<QStringList> rows{{Tr::tr("Run"), Tr::tr("Figure"), Tr::tr("Users"), Tr::tr("Measured"),
                           Tr::tr("Predicted"), Tr::tr("Error")}};
  for (const auto& [run, measured, predicted] : overlay.points) {
    for (const auto& [reading, value] : measured) {
      if (reading == Reading::Users || reading >= Reading::PromptTokens) continue;
      const bool isPredicted = predicted.contains(reading);
      const double error = isPredicted && value > 0 ? predicted.at(reading) / value - 1 : 0;
      rows << QStringList{
          run,
          readingTitle(reading),
          formatReading(Reading::Users, measured.at(Reading::Users)),
          formatReading(reading, value),
          isPredicted ? formatReading(reading, predicted.at(reading)) : "–",
          isPredicted && value > 0 ? signedText(error, formatPercent(std::abs(error))) : "–"};
    }
  }
  return rows;
}

}  // namespace weft
