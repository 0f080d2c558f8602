#include "views/results/traffic/traffic_charts.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/results/traffic/traffic_names.h"

namespace weft {
namespace {

Axis busAxis() {
  return {Tr::tr("Bus bandwidth, GB/s")};
}

Point busPoint(double x, const CollectiveRow& row) {
  return {x, inGigabytesPerSecond(row.busBandwidth),
          nameOf(row.algorithm) + ", " + nameOf(row.time.schedule.protocol) + ", " +
              formatDuration(row.time.total())};
}

Series predictedSeries() {
  return {.name = Tr::tr("Predicted"), .hue = Hue::Accent};
}

Series lineRateSeries() {
  return {.name = Tr::tr("Line rate"), .style = Series::Style::Dashed, .hue = Hue::Muted};
}

}  // namespace

Chart bandwidthBySizeChart(const CollectiveBenchmark& benchmark) {
  Series median = predictedSeries();
  Series limit = lineRateSeries();
  Series worst{.name = Tr::tr("Worst seed"), .style = Series::Style::Line, .hue = Hue::Orange};
  bool seedsDiffer = false;
  for (const CollectiveRow& row : benchmark.rows) {
    const double size = row.size.value();
    median.points.push_back(busPoint(size, row));
    worst.points.push_back({size, median.points.back().y * (row.range.median / row.range.most)});
    limit.points.push_back({size, inGigabytesPerSecond(benchmark.lineRate)});
    seedsDiffer = seedsDiffer || row.range.most > row.range.median;
  }
  XyPlot plot{{.title = Tr::tr("Message size"), .unit = Unit::BinarySize, .logBase = 2},
              busAxis(),
              {median, limit}};
  if (seedsDiffer) plot.series.push_back(worst);
  return {"bandwidth-by-size", Tr::tr("By message size"), plot};
}

Chart bandwidthByGpusChart(const std::vector<RankPoint>& points) {
  Series median = predictedSeries();
  Series limit = lineRateSeries();
  for (const RankPoint& point : points) {
    median.points.push_back(busPoint(point.ranks, point.row));
    limit.points.push_back({1.0 * point.ranks, inGigabytesPerSecond(point.lineRate)});
  }
  return {"bandwidth-by-gpus", Tr::tr("By GPU count"),
          XyPlot{{.title = Tr::tr("GPUs"), .unit = Unit::Count, .logBase = 2},
                 busAxis(),
                 {median, limit}}};
}

Chart flowTimesChart(const TrafficDetail& detail) {
  constexpr int mostSteps = 200;
  const int steps = std::min(mostSteps, countOf(detail.flowTimes));
  Series done{.points = {Point()}, .style = Series::Style::Steps, .hue = Hue::Accent};
  for (int i = 1; i <= steps; ++i) {
    const double time = detail.flowTimeAt((i - 1e-6) / steps).value();
    // Points at one time would be drawn in any order.
    if (time > done.points.back().x * (1 + 1e-6)) done.points.push_back({time});
    done.points.back().y = 1.0 * i / steps;
  }
  return {"flow-times", Tr::tr("Flow times"),
          XyPlot{{Tr::tr("Flow time"), Unit::Time}, {Tr::tr("Flows done"), Unit::Share}, {done}}};
}

Chart loadOverTimeChart(const TrafficDetail& detail) {
  constexpr int mostLines = 3;
  XyPlot plot{{Tr::tr("Time"), Unit::Time}, {Tr::tr("Load"), Unit::Share}};
  for (const ResourceLoad& load : detail.watched.empty() ? detail.bottlenecks : detail.watched) {
    if (countOf(plot.series) == mostLines) break;
    Series series{.name = resourceName(load.id), .style = Series::Style::Line};
    const int steps = countOf(load.overTime);
    for (int i = 0; i < steps; ++i)
      series.points.push_back({detail.duration.value() * (i + 0.5) / steps, load.overTime[i]});
    plot.series.push_back(std::move(series));
  }
  return {"link-loads", Tr::tr("Load of the selected or busiest links"), plot};
}

}  // namespace weft
