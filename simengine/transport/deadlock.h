#pragma once

#include "model/core/cancel.h"
#include "simengine/network/cluster.h"

/// Cyclic buffer dependencies (Hu et al., HotNets 2016). A cycle makes a deadlock possible, not
/// certain. Traffic keeps its class from hop to hop, so all lossless classes have the same cycles.
namespace weft {

/// Directed links, each of which may wait for the next, over all shortest paths. Empty if none.
std::vector<int> findBufferCycle(const Cluster& cluster, const CancelToken& cancel = {});

struct DetourCycle {
  std::vector<int> failedLinks;
  std::vector<int> cycle;  ///< empty if none was found
  int tried = 0;
  double possible = 0;  ///< failures of one or two links between switches
};

/// Fails more of the links between switches, singly and in pairs, until the detours form a cycle.
/// On a large fabric it tries a seeded sample.
DetourCycle findDetourCycle(const Cluster& cluster, const CancelToken& cancel = {});

/// As in "leaf-1 → spine-2 → leaf-3 → leaf-1".
QString cycleName(const Cluster& cluster, const std::vector<int>& cycle);

}  // namespace weft
