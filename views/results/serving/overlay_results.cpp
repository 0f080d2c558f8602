#include "views/results/serving/overlay_results.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {
namespace {

QString readingTitle(Reading reading) {
  using enum Reading;
  switch (reading) {
    case Users:
      return Tr::tr("Concurrent users");
    case TokensPerSecond:
      return Tr::tr("Tokens a second");
    case TtftMean:
      return Tr::tr("TTFT, mean");
    case TtftMedian:
      return Tr::tr("TTFT, median");
    case TtftP95:
      return Tr::tr("TTFT, 95th");
    case TtftP99:
      return Tr::tr("TTFT, 99th");
    case TpotMean:
      return Tr::tr("TPOT, mean");
    case TpotMedian:
      return Tr::tr("TPOT, median");
    case TpotP95:
      return Tr::tr("TPOT, 95th");
    case TpotP99:
      return Tr::tr("TPOT, 99th");
    case CacheUse:
      return Tr::tr("KV cache in use");
    case ComputeUse:
      return Tr::tr("Compute");
    case MemoryUse:
      return Tr::tr("HBM bandwidth");
    case GpuWatts:
      return Tr::tr("Power of a GPU");
    case PromptTokens:
      return Tr::tr("Prompt tokens");
    case AnswerTokens:
      return Tr::tr("Answer tokens");
  }
  return {};
}

/// These say what a run was asked to do, not how it did.
bool describesLoad(Reading reading) {
  return reading == Reading::Users || reading == Reading::PromptTokens ||
         reading == Reading::AnswerTokens;
}

Value readingIn(const Readings& readings, Reading reading) {
  const auto found = readings.find(reading);
  return found == readings.end() ? Value() : Value::in(unitOf(reading), found->second);
}

}  // namespace

Unit unitOf(Reading reading) {
  using enum Reading;
  switch (reading) {
    case Users:
    case PromptTokens:
    case AnswerTokens:
      return Unit::Count;
    case TokensPerSecond:
      return Unit::LargeCount;
    case TtftMean:
    case TtftMedian:
    case TtftP95:
    case TtftP99:
    case TpotMean:
    case TpotMedian:
    case TpotP95:
    case TpotP99:
      return Unit::Time;
    case CacheUse:
    case ComputeUse:
    case MemoryUse:
      return Unit::Share;
    case GpuWatts:
      return Unit::Power;
  }
  return Unit::Number;
}

Metrics readingMetrics(const Readings& readings) {
  Metrics metrics;
  for (const auto& [reading, number] : readings)
    metrics.push_back({nameOf(reading), readingTitle(reading), Value::in(unitOf(reading), number)});
  return metrics;
}

QStringList overlayRemarks(const Overlay& overlay) {
  QStringList remarks;
  for (const OverlaidPoint& point : overlay.points) {
    if (point.hasOtherLengths)
      remarks << Tr::tr(
                     "%1 had %2 tokens in and %3 out, unlike the prediction. Set prompt-tokens and "
                     "output-tokens to match.")
                     .arg(point.run, readingIn(point.measured, Reading::PromptTokens).text(),
                          readingIn(point.measured, Reading::AnswerTokens).text());
    if (!point.statesUsers)
      remarks << Tr::tr("%1 does not say how many users there were, so it is shown at the demand.")
                     .arg(point.run);
  }
  if (overlay.scale != 1 && !overlay.points.empty())
    remarks << Tr::tr("Measured users and tokens are multiplied by %1, for this design's replicas.")
                   .arg(formatNumber(overlay.scale));
  remarks.removeDuplicates();
  return remarks;
}

Table overlayTable(const Overlay& overlay) {
  Table table{.columns = {Tr::tr("Run"), Tr::tr("Figure"), Tr::tr("Users"), Tr::tr("Measured"),
                          Tr::tr("Predicted"), Tr::tr("Error")}};
  for (const OverlaidPoint& point : overlay.points) {
    for (const auto& [reading, measured] : point.measured) {
      if (describesLoad(reading)) continue;
      const Value predicted = readingIn(point.predicted, reading);
      Value error;
      if (const auto number = predicted.number(); number && measured > 0)
        error = Value::share(*number / measured - 1).shownAs(signedShare(*number / measured - 1));
      table.add({point.run, readingTitle(reading), readingIn(point.measured, Reading::Users),
                 readingIn(point.measured, reading), predicted, error});
    }
  }
  return table;
}

}  // namespace weft
