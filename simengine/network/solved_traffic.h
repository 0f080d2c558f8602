#pragma once

#include "simengine/network/link_loads.h"
#include "simengine/network/router.h"

namespace weft {

/// Transfers on a cluster's resources, and when each ended.
struct SolvedTraffic {
  FlowProblem problem{{}};  ///< as the congestion model left it
  std::vector<double> finish;
  RoutingOptions options;
  bool isPooled = false;  ///< see Router::poolsLinks()
};

SolvedTraffic solveLaidTraffic(const Router& router, FlowProblem problem,
                               const CancelToken& cancel);
LinkLoads measureLoads(const Cluster& cluster, const SolvedTraffic& traffic);

struct ResourceLoad {
  int resource = 0;
  ResourceId id;
  double busyShare = 0;          ///< of the time until the last transfer ends
  int alike = 1;                 ///< how many resources are as busy
  std::vector<double> overTime;  ///< the share of its capacity in use, in equal steps of that time
};

/// What held some traffic back, and how its flows fared.
struct TrafficDetail {
  std::vector<Seconds> flowTimes;  ///< ascending; a channel of a ring or a tree is one flow
  Seconds duration;
  std::vector<ResourceLoad> bottlenecks;  ///< one for each of the highest loads, busiest first
  std::vector<ResourceLoad> watched;

  /// Zero if there are no flows.
  [[nodiscard]] Seconds flowTimeAt(double quantile) const;
};

/// `watched` are directed links whose load over time is wanted as well.
TrafficDetail describeTraffic(const Cluster& cluster, const SolvedTraffic& traffic,
                              const std::vector<int>& watched, const CancelToken& cancel);

/// A time over hash seeds.
struct SeedRange {
  Seconds least;
  Seconds median;
  Seconds most;
  int seeds = 1;
  int medianRun = 0;  ///< see RoutingOptions::forRun()

  static SeedRange of(const std::vector<Seconds>& byRun);
};

}  // namespace weft
