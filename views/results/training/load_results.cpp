#include "views/results/training/load_results.h"

#include <algorithm>
#include <numeric>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/workloads/training/timeline.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

constexpr int partsOfStep = 200;

std::vector<double> fullestLinkLoad(const StepTrace& trace, const AxisResult& axis) {
  ByAxis<Seconds> busy;
  busy[axis.axis] = axis.busiestLink;
  return trace.loadOverStep(busy, partsOfStep);
}

}  // namespace

Chart loadChart(const TrainingResult& training) {
  const StepTrace trace = traceOf(training);
  XyPlot plot{.x = {.title = Tr::tr("Time in the step"), .unit = Unit::Time},
              .y = {.title = Tr::tr("Fullest link"), .unit = Unit::Share}};
  for (const AxisResult& axis : training.axes) {
    if (!axis.crossesFabric) continue;
    Series& series = plot.series.emplace_back(
        Series{.name = axisTitle(axis.axis), .style = Series::Style::Steps});
    const std::vector<double> load = fullestLinkLoad(trace, axis);
    for (int i = 0; i <= partsOfStep; ++i)
      series.points.push_back(
          {trace.duration.value() * i / partsOfStep, load[std::min(i, partsOfStep - 1)]});
  }
  if (plot.series.empty()) return {};
  return {.key = "load", .title = Tr::tr("Load over a step"), .content = std::move(plot)};
}

Table loadTable(const TrainingResult& training) {
  Table table{.columns = {Column::field("axis"), Column::field("start_s"), Column::field("load")},
              .key = "load_over_step"};
  const StepTrace trace = traceOf(training);
  for (const AxisResult& axis : training.axes) {
    if (!axis.crossesFabric) continue;
    const std::vector<double> load = fullestLinkLoad(trace, axis);
    for (int i = 0; i < partsOfStep; ++i)
      table.add({nameOf(axis.axis), trace.duration * i / partsOfStep, Value::share(load[i])});
  }
  return table;
}

QString peakLoadSentence(const LinkTrace& trace) {
  if (!trace.simulation || !trace.simulation->training) return {};
  const TrainingResult& training = *trace.simulation->training;
  constexpr ByteRate unit = gigabytesPerSecond(1);
  ByAxis<Seconds> busy;
  for (const LinkUser& user : trace.users) {
    for (const AxisResult& axis : training.axes) {
      if (user.tenant == 0 && user.axis == axis.axis)
        busy[axis.axis] = user.perStep / axis.traffic.timesPerStep / unit;
    }
  }
  const StepTrace step = traceOf(training);
  const std::vector<double> load = step.loadOverStep(busy, partsOfStep);
  const auto peak = std::ranges::max_element(load);
  if (*peak == 0) return {};
  const double mean = std::reduce(load.begin(), load.end()) / partsOfStep;
  return Tr::tr("Both directions together carry %1 on average, and %2 at %3 into the step.")
      .arg(formatBitRate(toBitRate(unit * mean)), formatBitRate(toBitRate(unit * *peak)),
           formatDuration(step.duration * static_cast<double>(peak - load.begin()) / partsOfStep));
}

}  // namespace weft
