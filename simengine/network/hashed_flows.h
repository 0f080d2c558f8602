#pragma once

#include <cstdint>
#include <vector>

#include "model/core/random.h"
#include "simengine/network/corridors.h"
#include "simengine/network/share_tally.h"

namespace weft {

constexpr std::uint64_t hashOfEnds(std::uint64_t seed, int fromNic, int toNic) {
  return hashCombine(hashCombine(seed, fromNic), toNic);
}

/// Which of its links a switch gives a flow. Each salts the hash, or all tiers would choose alike.
constexpr int hashedChoice(std::uint64_t flow, int switchIndex, int links) {
  return static_cast<int>((hashCombine(flow, switchIndex) >> 32) * links >> 32);
}

/// Counts ECMP's flows on the links of their corridors. One flow's hops wait for each other's
/// memory, so flows are gathered, and all take one hop before any takes the next.
class HashedFlows {
 public:
  HashedFlows(const SwitchGraph& graph, ShareTally& tally) : graph_(graph), tally_(tally) {}

  /// A connection with a share of 1, from this leaf.
  void add(int source, const Corridor& corridor, std::uint64_t hash, int queuePairs);
  /// Puts all that was added in the tally.
  void lay();
  void clear();

 private:
  struct Connection {
    Corridor corridor;
    int flows = 0;
    double share = 0;  ///< of each
  };
  struct Flow {
    std::uint64_t hash = 0;
    int at = 0;  ///< a switch
    int link = 0;
  };

  const SwitchGraph& graph_;
  ShareTally& tally_;
  std::vector<Connection> connections_;
  std::vector<Flow> flows_;
  int mostHops_ = 0;
};

}  // namespace weft
