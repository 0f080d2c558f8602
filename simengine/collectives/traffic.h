#pragma once

#include "model/io/measurements/traffic_file.h"
#include "simengine/network/routed_traffic.h"
#include "simengine/network/solved_traffic.h"

namespace weft {

enum class TrafficPattern { Permutation, Incast, Bisection };
constexpr auto enumNames(TrafficPattern /*unused*/) {
  return std::array{"permutation", "incast", "bisection"};
}

inline constexpr int usualIncastDegree = 16;

/// Permutation: each GPU sends to the next in a random cycle. Incast: `degree` GPUs, drawn from
/// other servers, send to the first. Bisection: each GPU sends to its twin in the other half.
/// Servers that are down take no part. Throws InputError with too few GPUs.
std::vector<TrafficFlow> makeTraffic(const Cluster& cluster, TrafficPattern pattern, Bytes size,
                                     std::uint64_t seed, int degree = usualIncastDegree);

/// Throws Unreachable, InputError and Cancelled, as simulateTraffic() does.
RoutedTraffic routeTraffic(Router& router, RoutingOptions options,
                           std::span<const TrafficFlow> flows, const CancelToken& cancel = {});

struct TrafficResult {
  std::vector<Seconds> finish;  ///< when each flow's last acknowledgement arrives
  Seconds last;
  std::vector<RoutedTraffic::Flow> flows;
  SolvedTraffic solved;
};

TrafficResult simulateTraffic(Router& router, const RoutingOptions& options,
                              std::span<const TrafficFlow> flows, const CancelToken& cancel = {});

}  // namespace weft
