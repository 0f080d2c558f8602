#pragma once

#include "simengine/network/switch_graph.h"

namespace weft {

/// The load of the flows laid so far, and the link that it leaves best for the next.
///
/// A connection is many flows between the same two leaves, and each changes the cost of the ways
/// through just one spine. So the costs of the last leaf's ways are kept, and only those renewed.
class Flowlets {
 public:
  Flowlets(const SwitchGraph& graph, int directedLinks) : graph_(graph), load_(directedLinks) {}

  /// Which of the switch's closer links costs least. Among equals, the first from `hashed` on.
  int choose(const SwitchGraph::Steps& steps, int at, int hashed, double share);
  void add(const SwitchLink& link, double share);

 private:
  /// A switch's closer links, for flows of one share to one destination.
  struct Ways {
    const SwitchGraph::Steps* steps = nullptr;
    int from = -1;
    double share = 0;
    std::vector<const SwitchLink*> links;
    std::vector<int> peers;
    std::vector<double> costs;
  };

  void list(Ways& ways, const SwitchGraph::Steps& steps, int at, double share) const;
  [[nodiscard]] double costOf(const Ways& ways, const SwitchLink& link) const;

  const SwitchGraph& graph_;
  std::vector<float> load_;  ///< by directed link
  Ways ofLeaf_;
  Ways further_;
  int stalePeer_ = -1;  ///< the one of ofLeaf_ through which load has been added since
};

}  // namespace weft
