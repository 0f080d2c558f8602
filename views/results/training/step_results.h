#pragma once

#include "simengine/workloads/training/training_result.h"
#include "views/results/section.h"

/// Where one training step goes.
namespace weft {

/// Every part. People are shown those that take any time.
Metrics breakdownMetrics(const TrainingResult& training);
Chart breakdownChart(const TrainingResult& training);

/// What each pipeline stage does, and when. The table is only for programs.
Chart timelineChart(const TrainingResult& training);
Table timelineTable(const TrainingResult& training);

}  // namespace weft
