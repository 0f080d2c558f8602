#pragma once

#include "model/core/settings/job_lists.h"
#include "simengine/network/cluster.h"

namespace weft {

/// All usable GPUs in the order in which the scheduler hands them out: those of `job-servers`
/// first. Neighbours share a scale-up domain however the domains are chosen. Throws InputError.
std::vector<int> allocationOrder(const Cluster& cluster, const Settings& settings);

/// The GPU of each of a job's ranks.
std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings);

/// Indices of Cluster::servers, each once. Throws InputError.
std::vector<int> serversNamed(const Cluster& cluster, const ServerList& list);
/// The devices ascend.
ServerList serverList(const Fabric& fabric, const std::vector<int>& devices);

enum class Scope { ScaleUpDomain, Pod, SpineSet, Room };

/// How many GPUs a job can have without its traffic leaving some part of the cluster.
struct Locality {
  Scope scope = Scope::ScaleUpDomain;
  int gpus = 0;  ///< in the largest such part
};

/// Smallest first, and only those that are smaller than the cluster.
std::vector<Locality> localities(const Cluster& cluster);

}  // namespace weft
