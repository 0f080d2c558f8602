#pragma once

#include <vector>

#include "simengine/analysis/training/scaling.h"
#include "views/results/section.h"

namespace weft {

Table scalingTable(const std::vector<ScalingPoint>& points);
/// Completion time by GPUs, beside perfect scaling.
Chart scalingChart(const std::vector<ScalingPoint>& points);
Chart scalingMfuChart(const std::vector<ScalingPoint>& points);

Chart publishedMfuChart(double ownMfu);

}  // namespace weft
