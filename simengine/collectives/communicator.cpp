#include "simengine/collectives/communicator.h"

#include <algorithm>
#include <map>

#include "simengine/collectives/constants.h"
#include "simengine/transport/connection.h"

namespace weft {
namespace {

bool lacksALink(const Cluster& cluster, const Server& server) {
  return server.nics.count < cluster.fabric->devices[server.device].part->server->nics;
}

/// Puts first the rails that most nodes have, so that a channel keeps to one rail where it can.
void alignRails(const Cluster& cluster, const std::vector<Communicator::Node>& nodes,
                std::vector<int>& nics) {
  // A node of several servers has each rail more than once.
  std::map<int, std::pair<int, int>> railOfNic;
  std::map<std::pair<int, int>, int> nodesOnRail;
  for (const Communicator::Node& node : nodes) {
    for (const int index : std::span(nics).subspan(node.nics.first, node.nics.count)) {
      const Nic& nic = cluster.nics[index];
      railOfNic[index] = {nic.server - cluster.serverOfGpu[node.gpus.front()], nic.rail};
      ++nodesOnRail[railOfNic[index]];
    }
  }
  for (const Communicator::Node& node : nodes) {
    std::ranges::sort(std::span(nics).subspan(node.nics.first, node.nics.count), {}, [&](int nic) {
      return std::pair(-nodesOnRail[railOfNic[nic]], railOfNic[nic]);
    });
  }
}

}  // namespace

void Communicator::assign(std::span<const int> gpus) {
  nodes_.clear();
  nics_.clear();
  ranks_ = countOf(gpus);
  int domain = -1;
  nodes_.reserve(gpus.size());
  spansRooms_ = false;
  for (std::size_t rank = 0; rank < gpus.size(); ++rank) {
    fetchServersAhead(cluster_, gpus, rank);
    const int gpu = gpus[rank];
    const Server& server = cluster_.serverOf(gpu);
    if (std::exchange(domain, server.domain) != server.domain) {
      nodes_.emplace_back().gpus = gpus.subspan(rank, 0);
      nodes_.back().nics.first = countOf(nics_);
      spansRooms_ = spansRooms_ || server.room != cluster_.serverOf(gpus.front()).room;
    }
    Node& node = nodes_.back();
    node.gpus = {node.gpus.data(), node.gpus.size() + 1};
    const IndexRange near = cluster_.nicsOf(gpu);
    for (int nic = near.first; nic < near.end(); ++nic) {
      if (std::find(nics_.begin() + node.nics.first, nics_.end(), nic) != nics_.end()) continue;
      nics_.push_back(nic);
      ++node.nics.count;
    }
  }
  const auto hasGap = [&](int gpu) { return lacksALink(cluster_, cluster_.serverOf(gpu)); };
  if (countOf(nics_) > nodeCount() && std::ranges::any_of(gpus, hasGap))
    alignRails(cluster_, nodes_, nics_);
  mostLocalRanks_ = 0;
  leastNics_ = countOf(nics_);
  for (int i = 0; i < nodeCount(); ++i) {
    mostLocalRanks_ = std::max(mostLocalRanks_, countOf(nodes_[i].gpus));
    leastNics_ = std::min(leastNics_, nodes_[i].nics.count);
    if (leastNics_ == 0 && nodeCount() > 1) {
      throw Unreachable(cluster_, cluster_.serverOfGpu[nodes_[i].gpus.front()],
                        cluster_.serverOfGpu[nodes_[(i + 1) % nodeCount()].gpus.front()]);
    }
  }
  rails_ = std::min(leastNics_, ccl::mostChannels / 2);
}

BitRate Communicator::nicRate() const {
  return rails_ == 0 ? BitRate() : cluster_.nics[nic(0, 0)].rate;
}

int Communicator::channels() const {
  if (nodeCount() == 1) return 1;
  return std::min(collectiveChannels(cluster_.library, rails_, nicRate()),
                  ccl::mostChannels / rails_ * rails_);
}

ByteRate Communicator::scaleUpRate() const {
  return ByteRate(cluster_.capacities[cluster_.scaleUpOut(nodes_.front().gpus.front())]);
}

ByteRate Communicator::networkRate() const {
  return std::min(toByteRate(nicRate()),
                  ByteRate(cluster_.capacities[cluster_.pcieOut(nic(0, 0))])) *
         rails_;
}

ByteRate Communicator::lineRate() const {
  const ByteRate scaleUp = cluster_.serverOf(nodes_.front().gpus.front()).gpu->scaleUpRate;
  if (nodeCount() == 1) return scaleUp;
  const ByteRate network = toByteRate(nicRate()) * leastNics_;
  // The NICs of a whole rack carry more than a ring can bring them.
  return interconnect().rackScaleGpus > 0 ? std::min(network, scaleUp) : network;
}

double meshCost(const Server& server, int peers) {
  if (!server.interconnect.isMesh) return 1;
  return std::max(1.0, (server.gpus.count - 1.0) / std::max(1, peers));
}

}  // namespace weft
