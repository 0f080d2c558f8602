#pragma once

#include <vector>

#include "simengine/analysis/serving/overlay.h"
#include "simengine/study/running_cost.h"
#include "views/results/chart.h"
#include "views/results/table.h"

/// Serving over the number of concurrent users.
namespace weft {

/// In pairs that belong side by side. Dashed lines mark the targets and the ceiling.
std::vector<Chart> servingCharts(const ServingResult& serving, const RunningCost& cost,
                                 const Overlay& overlay);
/// Says what the dashed lines and the dots are.
QString servingChartsKey(const Overlay& overlay);

/// A row for each point of the curve.
Table curveTable(const ServingResult& serving, const RunningCost& cost);
/// What a row of that table holds, for programs.
Metrics loadPointFields(const LoadPoint& point, const RunningCost& cost);

QString sensitivityTitle();
/// How far the latency falls with twice each resource.
Chart sensitivityChart(const ServingResult& serving);
/// The latency over its target that is then left, by the resource's stored name.
Metrics sensitivityFields(const ServingResult& serving);

}  // namespace weft
