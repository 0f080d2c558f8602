#pragma once

#include "simengine/routing/cluster.h"

namespace weft {

/// The GPU of each of a job's ranks. Neighbouring ranks share a server however servers are chosen.
std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings);

}  // namespace weft
