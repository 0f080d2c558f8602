#pragma once

#include <vector>

#include "simengine/workloads/serving/service.h"

namespace weft {

/// What one group sustains within the target, from the times of its steps and with no queues.
struct GroupRate {
  double requestsPerSecond = 0;
  double users = 0;  ///< whose answers are under way
};

struct LayoutEstimate {
  ReplicaLayout layout;
  GroupRate doingBoth;
  GroupRate decoding;
  GroupRate prefilling;
};

/// Of each layout that holds the model on these GPUs and that the wiring allows. Stages are tried
/// only where a replica has no room without them. Throws Cancelled.
std::vector<LayoutEstimate> estimateLayouts(const Cluster& cluster, const Deployment& undivided,
                                            const RequestMix& mix, const Settings& settings,
                                            const CancelToken& cancel);

}  // namespace weft
