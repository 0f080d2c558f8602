#pragma once

#include "simengine/collectives/collective.h"
#include "simengine/network/solved_traffic.h"

namespace weft {

struct PhaseResult {
  std::vector<CollectiveTime> times;  ///< parallel to the collectives
  LinkLoads loads;

  [[nodiscard]] Seconds slowest() const;
};

/// Runs collectives that start together and share the cluster. Throws Unreachable, InputError for
/// an algorithm that is not available, and Cancelled.
PhaseResult simulatePhase(Router& router, const RoutingOptions& options,
                          std::span<const Collective> collectives, const CancelToken& cancel = {});

/// Collectives that are routed and not yet solved, for callers that add traffic of their own to the
/// problem or want the transfers.
struct LaidPhase {
  FlowProblem problem;
  std::vector<CollectiveTime> times;  ///< with only their schedules and delays
  std::vector<IndexRange> transfers;  ///< of each collective

  [[nodiscard]] std::vector<CollectiveTime> timesGiven(const std::vector<double>& finish) const;
};

LaidPhase layPhase(Router& router, const RoutingOptions& options,
                   std::span<const Collective> collectives, const CancelToken& cancel = {});

}  // namespace weft
