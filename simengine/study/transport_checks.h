#pragma once

#include "model/core/cancel.h"
#include "model/design/finding.h"
#include "simengine/network/cluster.h"

namespace weft {

/// What keeps the fabric from being lossless. `faults` are those that the cluster was built with.
Findings checkTransport(const Cluster& cluster, const Facility& facility, const Settings& settings,
                        const FaultMask& faults, const CancelToken& cancel = {});

}  // namespace weft
