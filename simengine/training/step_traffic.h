#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/training/job.h"

namespace weft {

/// The collectives that all of one axis's communicators run at once, and how often in a step.
struct AxisTraffic {
  std::vector<Collective> collectives;
  double timesPerStep = 0;
};

struct StepTraffic {
  AxisTraffic tensor;
  AxisTraffic pipeline;
  AxisTraffic data;
};

StepTraffic stepTraffic(const Job& job, const std::vector<int>& gpuOfRank);

}  // namespace weft
