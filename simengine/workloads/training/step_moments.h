#pragma once

#include <vector>

#include "simengine/workloads/training/training_result.h"

namespace weft {

/// A short part of a step, as the GPU that sets the pace sees it. All GPUs are taken to do the same
/// at that time, and traffic inside a run of micro-batches is spread evenly over that run.
struct StepMoment {
  Seconds start;
  Seconds end;
  // Shares of its time.
  double computing = 0;
  double sendingInDomain = 0;
  double sendingOnFabric = 0;
  double waitingForFabric = 0;
  ByAxis<double> collectivesPerSecond;
};

/// Equal parts of the step. In the last ones, GPUs only wait for the slowest of them.
std::vector<StepMoment> momentsOf(const TrainingResult& training);

/// The one in which this share of the step has passed. There is at least one.
const StepMoment& momentAt(const std::vector<StepMoment>& moments, double shareOfStep);

/// By link: how full this job keeps its busier direction, from 0 to 1.
std::vector<float> utilisationAt(const TrainingResult& training, const StepMoment& moment);

}  // namespace weft
