#pragma once

#include "model/core/settings/job_lists.h"
#include "simengine/network/cluster.h"

namespace weft {

/// All usable GPUs in the order in which the scheduler hands them out: those of `job-servers`
/// first. Neighbours share a scale-up domain however the domains are chosen. Throws InputError.
std::vector<int> allocationOrder(const Cluster& cluster, const Settings& settings);

/// Those of `gpus`, which are in the order of allocation, on which every run of `groupGpus` ranks
/// lies in one scale-up domain: 64 of a rack's 72 for groups of 16, 32 or 64. The others are
/// spares. A group that is larger than a domain gets equal shares of as few domains as hold it,
/// unless that leaves over an eighth of the GPUs spare. If no group finds room, all are kept.
std::vector<int> placeGroups(const Cluster& cluster, std::vector<int> gpus, int groupGpus);

/// The most of these GPUs that share a scale-up domain.
int largestDomain(const Cluster& cluster, const std::vector<int>& gpus);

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
