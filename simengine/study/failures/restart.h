#pragma once

#include <vector>

#include "simengine/network/cluster.h"
#include "simengine/workloads/training/tenants.h"

namespace weft {

/// The cluster, with its congestion model, as a job finds it that starts after the faults. The
/// library skips a NIC that has no link, so that NIC's GPU sends through another of its server.
Cluster clusterAtRestart(const Fabric& fabric, const Facility& facility, const Settings& settings,
                         const FaultMask& faults, const CancelToken& cancel = {});

/// Makes each of the healthy cluster's tenants bear its own lost servers, unless spare ones are
/// idle.
Settings settingsAtRestart(Settings settings, const std::vector<Tenant>& tenants,
                           const Cluster& cluster, const FaultMask& faults);

}  // namespace weft
