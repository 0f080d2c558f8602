#pragma once

#include "simengine/analysis/traffic/collective_curves.h"
#include "views/results/chart.h"

namespace weft {

Chart bandwidthBySizeChart(const CollectiveBenchmark& benchmark);
Chart bandwidthByGpusChart(const std::vector<RankPoint>& points);
Chart flowTimesChart(const TrafficDetail& detail);
/// Of the watched links, or else of the bottlenecks.
Chart loadOverTimeChart(const TrafficDetail& detail);

}  // namespace weft
