#pragma once

#include "model/base/cancel.h"
#include "simengine/collectives/collective.h"
#include "simengine/routing/router.h"

/// Each function adds a collective's transfers to the problem, and returns the latency that comes
/// on top of the time they take.
namespace weft {

/// A ring moves at the pace of its slowest hop, so each channel is one transfer over all its hops.
Seconds addRing(FlowProblem& problem, Router& router, const Collective& collective);

Seconds addSendRecv(FlowProblem& problem, Router& router, const Collective& collective);

/// With `isAggregated`, the flows between two leaves make one transfer. Every flow is still routed.
Seconds addAllToAll(FlowProblem& problem, Router& router, const Collective& collective,
                    bool isAggregated, const CancelToken& cancel);

namespace latency {
// NCCL's tuning model for rings (tuning.cc): the Simple protocol's base, and an LL128 NVLink hop.
inline constexpr Seconds launch = microseconds(8.4);
inline constexpr Seconds scaleUpHop = microseconds(1.9);
// Both hosts and NICs, from 64-byte transfers (DeepSeek, ISCA 2025).
inline constexpr Seconds hosts = microseconds(2.5);

inline Seconds network(const Cluster& cluster, int switches) {
  return hosts + cluster.hopLatency * switches;
}
}  // namespace latency

}  // namespace weft
