#pragma once

#include "simengine/workloads/serving/serving.h"
#include "views/results/metric.h"

namespace weft {

/// How far throughput and the first token may be off, and by which published runs.
Metrics servingRangeMetrics(const ServingResult& serving);

}  // namespace weft
