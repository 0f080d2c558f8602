#pragma once

#include "simengine/network/solved_traffic.h"

namespace weft {

/// One row of a traffic matrix.
struct TrafficFlow {
  int from = 0;  ///< GPUs
  int to = 0;
  Bytes size;
  Seconds start;
  int spine = -1;  ///< pins its path to one of Cluster::spines
};

enum class TrafficPattern { Permutation, Incast, Bisection };
constexpr auto enumNames(TrafficPattern /*unused*/) {
  return std::array{"permutation", "incast", "bisection"};
}
QString trafficPatternTitle(TrafficPattern pattern);

/// Permutation: each GPU sends to the next in a random cycle. Incast: `degree` GPUs, drawn from
/// other servers, send to GPU 0. Bisection: each GPU sends to its twin in the other half.
/// Throws InputError with too few GPUs.
std::vector<TrafficFlow> makeTraffic(const Cluster& cluster, TrafficPattern pattern, Bytes size,
                                     std::uint64_t seed, int degree = 16);

/// A traffic matrix on its paths. Transfer i of the problem is flow i.
struct RoutedTraffic {
  struct Flow {
    int fromNic = -1;  ///< -1 inside a scale-up domain
    int toNic = -1;
    Route route;
    Seconds roundTrip;
    /// One for each queue pair. Empty if it is sprayed: Router::allPaths() has those.
    std::vector<Path> paths;
  };

  FlowProblem problem{{}};
  std::vector<Flow> flows;
};

/// Throws Unreachable, InputError and Cancelled, as the others below do.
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

struct TrafficAnalysis {
  TrafficResult result;  ///< of the median hash seed, like `loads` and `detail`
  SeedRange range;
  double ecmpEfficiency = 1;  ///< the last finish with all paths in use, over `result.last`
  LinkLoads loads;
  TrafficDetail detail;
};

/// Over the hash seeds of the settings. For `watched`, see describeTraffic().
TrafficAnalysis analyseTraffic(const Cluster& cluster, const Settings& settings,
                               std::span<const TrafficFlow> flows,
                               const std::vector<int>& watched = {},
                               const CancelToken& cancel = {});

}  // namespace weft
