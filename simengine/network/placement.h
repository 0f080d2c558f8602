#pragma once

#include "simengine/network/cluster.h"

namespace weft {

/// All usable GPUs in the order in which the scheduler hands them out: those of `job-servers`
/// first. Neighbours share a scale-up domain however the domains are chosen. Throws InputError.
std::vector<int> allocationOrder(const Cluster& cluster, const Settings& settings);

/// The GPU of each of a job's ranks.
std::vector<int> placeRanks(const Cluster& cluster, int ranks, const Settings& settings);

/// Reads "server-1..server-8, server-12" into indices of Cluster::servers. Throws InputError.
std::vector<int> serversNamed(const Cluster& cluster, const QString& list);
/// Writes such a list of devices, which ascend.
QString serverList(const Fabric& fabric, const std::vector<int>& devices);

/// How many GPUs a job can have without its traffic leaving some part of the cluster.
struct Locality {
  QString title;  ///< as in "one pod"
  int gpus = 0;   ///< in the largest such part
};

/// Smallest first, and only those that are smaller than the cluster.
std::vector<Locality> localities(const Cluster& cluster);

}  // namespace weft
