#pragma once

#include <cstdint>
#include <span>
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

/// Counts ECMP's flows on the links between switches. One flow's hops wait for each other's memory,
/// so flows are gathered, and all take one hop before any takes the next.
class HashedFlows {
 public:
  HashedFlows(const SwitchGraph& graph, ShareTally& tally)
      : graph_(graph), corridors_(graph.corridors()), tally_(tally) {}

  /// Forgets what has not been laid.
  void begin(int queuePairs);
  /// For each label, a connection with a share of 1 between two leaves that have a way.
  void add(int source, int destination, std::uint64_t ends, std::span<const std::uint64_t> labels);
  /// Puts all that was added in the tally.
  void lay();

 private:
  struct Connection {
    Corridor corridor;                          ///< only its hops, if there are `steps`
    const SwitchGraph::Steps* steps = nullptr;  ///< where there is no corridor
    int flows = 0;
  };
  struct Flow {
    std::uint64_t hash = 0;
    int at = 0;  ///< a switch
    int link = 0;
  };
  /// All that a flow needs of a link, so small that a whole fabric's stay in the processor's cache.
  struct Counter {
    std::uint16_t to = 0;
    std::uint16_t flows = 0;
  };

  void walkBatch();
  void chooseLinks(int hop);
  template <class Cross>
  void crossLinks(int hop, Cross cross);
  void beginCounting();

  const SwitchGraph& graph_;
  const Corridors& corridors_;
  ShareTally& tally_;
  int queuePairs_ = 1;
  std::vector<Connection> connections_;
  std::vector<Flow> flows_;
  int mostHops_ = 0;
  std::size_t walked_ = 0;         ///< flows since the last lay()
  bool isCounting_ = false;        ///< once they are so many that scanning all links pays
  std::vector<Counter> counters_;  ///< parallel to SwitchGraph::links()
};

}  // namespace weft
