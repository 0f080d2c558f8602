#pragma once

#include "simengine/network/routed_traffic.h"
#include "simengine/network/solved_traffic.h"

/// How the transport changes the time of traffic.
namespace weft {

/// It charges loss to every link, and to each contended one (contention.h) what its congestion
/// control wastes. Empty where nothing can: on InfiniBand with congestion control and no loss.
CongestionModel congestionModelOf(const Cluster& cluster, const Facility& facility,
                                  const Settings& settings);

/// As solveLaidTraffic(), but follows pauses along each path where nothing else slows the senders.
SolvedTraffic solveFlows(const Router& router, FlowProblem problem,
                         std::span<const RoutedTraffic::Flow> flows, const CancelToken& cancel);

}  // namespace weft
