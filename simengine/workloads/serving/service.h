#pragma once

#include <optional>
#include <vector>

#include "simengine/workloads/serving/engine.h"
#include "simengine/workloads/serving/north_south.h"

namespace weft {

struct LatencyTarget {
  Seconds ttft;
  Seconds tpot;
  Percentile percentile = Percentile::P95;
};

/// All replicas behind their north-south path. It refers to no cluster.
struct Service {
  ServingCell cell;
  double cells = 1;  ///< not whole where the pools' sizes have no small ratio
  NorthSouth path;
  LatencyTarget target;
  int requestsPerUser = 1;  ///< in a benchmark
  bool fits = true;         ///< if not, a lane is given the cache of one mean request

  /// Throws InputError.
  static Service of(const Deployment& plan, const std::vector<AxisTimes>& axes,
                    const RequestMix& mix, NorthSouth path, const Settings& settings,
                    const ServingConstants& constants = ServingConstants::shipped());
  /// Of both pools.
  [[nodiscard]] std::vector<AxisTimes> axes() const;
  /// The tokens of the longest request that every lane has room for.
  [[nodiscard]] double leastCache() const;
  /// With twice as much of one resource; empty if it has none of that.
  [[nodiscard]] std::optional<Service> withTwice(Limit limit) const;
};

/// The larger pool has at most this many groups for each of the smaller.
inline constexpr int mostPoolRatio = 64;

/// The replicas, their links and the north-south path, with `beside` on the fabric. Throws
/// Unreachable, InputError and Cancelled.
Service serviceOf(const Cluster& cluster, const Deployment& plan, const RequestMix& mix,
                  const Settings& settings, const Streams& beside = {},
                  const CancelToken& cancel = {});

}  // namespace weft
