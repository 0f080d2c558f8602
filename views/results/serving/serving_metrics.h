#pragma once

#include "simengine/study/running_cost.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/table.h"

namespace weft {

/// The ceiling, and the latency, throughput and cost at the demand.
Metrics servingMetrics(const ServingResult& serving, const RunningCost& cost);
/// The replicas, their collectives and the north-south path.
Metrics deploymentMetrics(const ServingResult& serving);
/// The same collectives, for programs.
Table servingAxesTable(const ServingResult& serving);
/// Empty unless training shares the cluster. The evaluation has a serving result.
Metrics sharingMetrics(const Evaluation& evaluation);

}  // namespace weft
