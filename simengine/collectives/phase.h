#pragma once

#include "model/base/cancel.h"
#include "simengine/collectives/collective.h"
#include "simengine/collectives/link_loads.h"
#include "simengine/routing/router.h"

namespace weft {

struct CollectiveTime {
  Seconds transfer;
  Seconds latency;

  [[nodiscard]] Seconds total() const { return transfer + latency; }
};

struct PhaseResult {
  std::vector<CollectiveTime> times;  ///< parallel to the collectives
  LinkLoads loads;

  [[nodiscard]] Seconds slowest() const;
};

/// Runs collectives that start together and share the cluster. Throws Unreachable and Cancelled.
PhaseResult simulatePhase(Router& router, const RoutingOptions& options,
                          std::span<const Collective> collectives, const CancelToken& cancel = {});

}  // namespace weft
