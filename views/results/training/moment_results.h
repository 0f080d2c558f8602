#pragma once

#include "model/physical/fabric/fabric.h"
#include "simengine/workloads/training/step_moments.h"
#include "views/results/chart.h"
#include "views/results/table.h"

namespace weft {

/// Rows for compute, the scale-up links and the fabric, each as high as it is busy. Its first
/// interval begins the step, and its last one ends it.
Chart activityChart(const TrainingResult& training, const std::vector<StepMoment>& moments);

/// As in "Links 4.2 s into the step".
QString momentTitle(const StepMoment& moment);

/// The `top` fullest links at that moment. Rows have their link as their id.
Table momentTable(const Fabric& fabric, const TrainingResult& training, const StepMoment& moment,
                  int top);

}  // namespace weft
