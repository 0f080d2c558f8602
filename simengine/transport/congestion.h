#pragma once

#include "simengine/network/routed_traffic.h"
#include "simengine/network/solved_traffic.h"

/// How the transport changes the time of traffic.
namespace weft {

/// Empty where the settings leave max-min sharing as it is. The calibrated constants of collectives
/// already hold what usual thresholds cost, so those need no model.
CongestionModel congestionModelOf(const Cluster& cluster, const Facility& facility,
                                  const Settings& settings);

/// As solveLaidTraffic(), but follows pauses along each path where nothing else slows the senders.
SolvedTraffic solveFlows(const Router& router, FlowProblem problem,
                         std::span<const RoutedTraffic::Flow> flows, const CancelToken& cancel);

}  // namespace weft
