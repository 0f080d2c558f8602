#pragma once

#include "model/base/cancel.h"
#include "model/checks/finding.h"
#include "simengine/routing/cluster.h"

namespace weft {

/// What keeps the fabric from being lossless. `faults` are those that the cluster was built with.
Findings checkTransport(const Cluster& cluster, const Facility& facility, const Settings& settings,
                        const FaultMask& faults, const CancelToken& cancel = {});

}  // namespace weft
