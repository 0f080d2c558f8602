#pragma once

#include <optional>

#include "simengine/network/cluster.h"

namespace weft {

/// What an architect could change about a cluster, to measure by experiment what it costs.
struct Remedies {
  bool addsUplinks = false;  ///< beside those that are there, until no switch is oversubscribed
  bool repairs = false;
  bool joinsRooms = false;

  auto operator<=>(const Remedies&) const = default;
};

/// Those that would change the compute network by more than a trifle.
Remedies remediesFor(const Cluster& cluster);

/// GPUs, NICs and the cluster's own links keep their numbers. It shares ideally until it is given a
/// congestion model.
class RemediedCluster {
 public:
  RemediedCluster(const Cluster& given, Remedies remedies, const Settings& settings,
                  const CancelToken& cancel);
  RemediedCluster(const RemediedCluster&) = delete;
  RemediedCluster& operator=(const RemediedCluster&) = delete;

  [[nodiscard]] Cluster& cluster() { return cluster_; }

 private:
  std::optional<Fabric> fabric_;
  Facility facility_;
  Cluster cluster_;
};

}  // namespace weft
