#pragma once

#include "model/physical/fabric/fabric.h"

namespace weft {

/// Switches and links are those of the compute network.
struct Counts {
  int gpus = 0;
  int servers = 0;
  int leaves = 0;
  int spines = 0;
  int cores = 0;
  int serverLinks = 0;
  int leafSpineLinks = 0;
  int spineCoreLinks = 0;
  int hosts = 0;  ///< as `servers`, but each tray of a rack-scale system counts

  bool operator==(const Counts&) const = default;
};

Counts countFabric(const Fabric& fabric);

/// How a group's data ports are used.
struct GroupUsage {
  int cages = 0;
  int cagesUsed = 0;
  int unlinkedDevices = 0;
  /// Bandwidth down over bandwidth up or across, on the worst device; empty if it lacks either.
  std::optional<double> oversubscription;
};

/// Parallel to the design's groups.
std::vector<GroupUsage> groupUsage(const Fabric& fabric);

}  // namespace weft
