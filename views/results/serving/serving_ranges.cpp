#include "views/results/serving/serving_ranges.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/serving/serving_range.h"

namespace weft {
namespace {

/// No published run sends its answers' tokens to experts across the fabric.
PredictionRange rangeOfService(const ServingResult& serving, ServingFigure figure) {
  PredictionRange range = rangeOf(serving.plan, serving.service.cell.prefixShare, figure);
  for (const AxisTimes& axis : serving.service.cell.decode.cost.axes()) {
    if (axis.axis == ServingAxis::Expert && axis.crossesFabric) range.similarRuns = 0;
  }
  return range;
}

Metric spanMetric(const QString& title, const Value& low, const Value& high,
                  const PredictionRange& range) {
  return {.title = title,
          .value = Tr::tr("%1 to %2").arg(low.text(), high.text()),
          .note = range.isChecked()
                      ? Tr::tr("four in five of %1 similar published runs fall within such a range")
                            .arg(formatCount(range.similarRuns))
                      : Tr::tr("no published run is like this one, so it may be further off")};
}

}  // namespace

Metrics servingRangeMetrics(const ServingResult& serving) {
  const LoadPoint& point = serving.atDemand;
  const PredictionRange pace = rangeOfService(serving, ServingFigure::Throughput);
  const PredictionRange first = rangeOfService(serving, ServingFigure::FirstToken);
  const Value fewest = Value::in(Unit::LargeCount, point.tokensPerSecond / pace.factor);
  // No more is answered than is asked.
  const bool isPaced = serving.demand.arrivals && !point.isOverloaded;
  const Value most =
      Value::in(Unit::LargeCount, point.tokensPerSecond * (isPaced ? 1 : pace.factor));
  return {spanMetric(Tr::tr("Range of tokens a second"), fewest, most, pace),
          spanMetric(Tr::tr("Range of the first token"), first.low(point.ttft.median),
                     first.high(point.ttft.median), first),
          field("tokens_per_s_low", fewest),
          field("tokens_per_s_high", most),
          field("ttft_low_s", first.low(point.ttft.median)),
          field("ttft_high_s", first.high(point.ttft.median)),
          field("tpot_low_s", pace.low(point.tpot.median)),
          field("tpot_high_s", pace.high(point.tpot.median)),
          field("checked", Value::yesNo(pace.isChecked()))};
}

}  // namespace weft
