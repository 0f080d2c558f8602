#pragma once

#include <vector>

#include "simengine/workloads/training/job.h"
#include "simengine/workloads/training/parallel_axis.h"

namespace weft {

/// Each axis's `ranks` and `stride`.
ByAxis<AxisTraffic> groupsOf(const Job& job);

/// That of the job's schedule, which does not depend on the GPU.
ByAxis<AxisTraffic> stepTraffic(const Job& job);

/// All communicators of the axis, as one Collective::group.
std::vector<Collective> collectivesOf(const Job& job, ParallelAxis axis,
                                      const std::vector<int>& gpuOfRank);

}  // namespace weft
