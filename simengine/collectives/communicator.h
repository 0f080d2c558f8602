#pragma once

#include "simengine/network/router.h"

namespace weft {

/// A collective's ranks as the library sees them: nodes, which are neighbouring ranks in one
/// scale-up domain, and rails, which are the NICs that every node can give it.
class Communicator {
 public:
  struct Node {
    std::span<const int> gpus;
    IndexRange nics;
  };

  explicit Communicator(const Cluster& cluster) : cluster_(cluster) {}
  /// The GPUs must outlive its use. Throws Unreachable if one of several nodes has no NIC.
  void assign(std::span<const int> gpus);

  [[nodiscard]] const Cluster& cluster() const { return cluster_; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] int ranks() const { return ranks_; }
  [[nodiscard]] int nodeCount() const { return countOf(nodes_); }
  [[nodiscard]] int mostLocalRanks() const { return mostLocalRanks_; }
  /// Those that the library's channels use, which in a rack-scale domain are not all.
  [[nodiscard]] int rails() const { return rails_; }
  /// Of a ring or a tree: a multiple of the rails. Inside one node, one stands for all.
  [[nodiscard]] int channels() const;
  [[nodiscard]] bool spansRooms() const { return spansRooms_; }
  [[nodiscard]] BitRate nicRate() const;
  [[nodiscard]] int nic(int node, int channel) const {
    return nics_[nodes_[node].nics.first + channel % rails_];
  }
  [[nodiscard]] const GpuInterconnect& interconnect() const {
    return cluster_.serverOf(nodes_.front().gpus.front()).interconnect;
  }
  [[nodiscard]] bool hasNvls() const { return interconnect().nvlsEfficiency > 0; }
  /// What a ring reaches inside a node.
  [[nodiscard]] ByteRate scaleUpRate() const;
  /// What the rails of a node carry, with no regard to the fabric beyond its NICs.
  [[nodiscard]] ByteRate networkRate() const;
  /// The rate on the data sheet: of a node's NICs, or of the scale-up link of a lone node's GPU.
  [[nodiscard]] ByteRate lineRate() const;

 private:
  const Cluster& cluster_;
  std::vector<Node> nodes_;
  std::vector<int> nics_;
  int ranks_ = 0;
  int mostLocalRanks_ = 0;
  int leastNics_ = 0;
  int rails_ = 0;
  bool spansRooms_ = false;
};

/// Scattered ranks lie anywhere in memory. A loop over them calls this with its place, so that the
/// servers of those to come are fetched meanwhile.
inline void fetchServersAhead(const Cluster& cluster, std::span<const int> gpus,
                              std::size_t place) {
  constexpr std::size_t ahead = 24;
  if (place + 2 * ahead >= gpus.size()) return;
  __builtin_prefetch(&cluster.serverOfGpu[gpus[place + 2 * ahead]]);
  const Server& server = cluster.serverOf(gpus[place + ahead]);
  __builtin_prefetch(&server.gpus);
  __builtin_prefetch(&server.domain);
}

/// Talking to only some peers of a mesh leaves the other links idle: this is how many times the
/// bytes count against the GPU's whole scale-up rate.
double meshCost(const Server& server, int peers);

}  // namespace weft
