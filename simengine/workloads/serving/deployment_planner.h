#pragma once

#include "model/design/request_mix.h"
#include "simengine/network/cluster.h"
#include "simengine/workloads/serving/deployment.h"

namespace weft {

/// The model on all the GPUs that serving is given, with no pools yet. Throws InputError.
Deployment undividedDeployment(const Cluster& cluster, const ModelShape& model,
                               const RequestMix& mix, const Settings& settings);

/// Takes what the settings give, and chooses the smallest replica that leaves room for a cache.
/// Throws InputError.
Deployment planDeployment(const Cluster& cluster, const ModelShape& model, const RequestMix& mix,
                          const Settings& settings);

/// The settings that give these pools, whatever else is set.
std::vector<Assignment> assignmentsOf(const Pool& prefill, const Pool& decode);

}  // namespace weft
