#include "simengine/workloads/training/storage.h"

#include <algorithm>
#include <utility>

#include "model/core/integers.h"
#include "simengine/network/drawn_paths.h"
#include "simengine/transport/storage_path.h"

namespace weft {
namespace {

/// BLOOM-176B wrote 2.3 TB from 384 GPUs in 40 s (Bekman, Machine Learning Engineering).
constexpr ByteRate usualStorageRatePerGpu = gigabytesPerSecond(0.15);
// Assumptions: what storage keeps of a link that training fills, in its queue and in a lower one.
constexpr double leastShareInOneQueue = 0.5;
constexpr double leastShareInLowerClass = 0.01;

StorageLimit storageLimitOf(CrossingLimit limit) {
  switch (limit) {
    case CrossingLimit::ServerLinks:
      return StorageLimit::ServerLinks;
    case CrossingLimit::Uplinks:
      return StorageLimit::Uplinks;
    case CrossingLimit::FarLinks:
      return StorageLimit::NodeLinks;
    case CrossingLimit::FarDevices:
      break;
  }
  return StorageLimit::Nodes;
}

void limitTo(StorageRate& storage, ByteRate rate, StorageLimit limit) {
  if (rate >= storage.rate) return;
  storage.rate = rate;
  storage.limit = limit;
}

}  // namespace

StorageAccess::StorageAccess(const Cluster& cluster, const Settings& settings,
                             const std::vector<int>& gpus, CancelToken cancel)
    : cluster_(cluster),
      settings_(settings),
      cancel_(std::move(cancel)),
      path_(storagePathOf(settings)),
      gpus_(countOf(gpus)),
      gpusOfServer_(cluster.servers.size()) {
  for (const int gpu : gpus) ++gpusOfServer_[cluster.serverOfGpu[gpu]];
  for (int device = 0; device < countOf(cluster.fabric->devices); ++device) {
    if (cluster.fabric->devices[device].role == Role::Storage) nodes_.push_back(device);
  }
}

StorageRate StorageAccess::read() const {
  return rateOf(settings_.get(setting::storageNodeRead), {});
}

StorageRate StorageAccess::write(const std::vector<double>& busyShares) const {
  return rateOf(settings_.get(setting::storageNodeWrite), busyShares);
}

double StorageAccess::leftOf(int directedLink, const std::vector<double>& busyShares) const {
  if (busyShares.empty()) return 1;
  return std::max(1 - busyShares[directedLink],
                  path_ == StoragePath::Shared ? leastShareInOneQueue : leastShareInLowerClass);
}

StorageRate StorageAccess::rateOf(ByteRate eachNode, const std::vector<double>& busyShares) const {
  const bool isOnCompute = path_ != StoragePath::Separate;
  StorageRate storage;
  if (!nodes_.empty()) {
    storage = overDrawnLinks(eachNode, busyShares, isOnCompute);
    // The nodes may be drawn on another network than `storage-path` names.
    if (storage.rate == ByteRate()) storage = overDrawnLinks(eachNode, busyShares, !isOnCompute);
  }
  const std::optional<ByteRate> stated = settings_.find(setting::storageRate);
  if (storage.rate == ByteRate()) {
    storage.rate = stated.value_or(usualStorageRatePerGpu * gpus_);
    storage.limit = stated ? StorageLimit::Stated : StorageLimit::Assumed;
  } else if (stated) {
    limitTo(storage, *stated, StorageLimit::Stated);
  }
  for (int server = 0; isOnCompute && server < countOf(cluster_.servers); ++server) {
    const IndexRange nics = cluster_.servers[server].nics;
    if (gpusOfServer_[server] == 0 || nics.count == 0) continue;
    double left = 0;
    for (const NicLink& link : cluster_.nics[nics.first].links)
      left += cluster_.capacities[link.outwards] * leftOf(link.outwards, busyShares);
    if (left > 0)
      limitTo(storage, ByteRate(left * gpus_ / gpusOfServer_[server]), StorageLimit::ServerLinks);
  }
  return storage;
}

StorageRate StorageAccess::overDrawnLinks(ByteRate eachNode, const std::vector<double>& busyShares,
                                          bool isOnCompute) const {
  const Fabric& fabric = *cluster_.fabric;
  Crossing crossing{.farDevices = nodes_};
  if (!settings_.find(setting::storageRate)) crossing.eachFarDevice = eachNode;
  std::vector<bool> isOfFirstNic(cluster_.directedLinks());
  for (int index = 0; index < countOf(cluster_.servers); ++index) {
    const Server& server = cluster_.servers[index];
    if (gpusOfServer_[index] > 0) crossing.servers[server.device] = gpusOfServer_[index];
    if (server.nics.count == 0) continue;
    for (const NicLink& link : cluster_.nics[server.nics.first].links)
      isOfFirstNic[link.outwards] = true;
  }
  crossing.shareOf = [&](int link) {
    const Network network = fabric.links[linkOf(link)].network;
    const bool isCompute = network == Network::Compute;
    if (network == Network::OutOfBand || (isCompute && !isOnCompute)) return 0.0;
    if (isOnCompute && fabric.devices[cluster_.senderOn(link)].role == Role::Server &&
        !isOfFirstNic[link])
      return 0.0;
    return leftOf(link, busyShares);
  };
  const CrossingRate across = rateAcross(cluster_, crossing, cancel_);
  return {across.rate, storageLimitOf(across.limit), across.serversCutOff};
}

}  // namespace weft
