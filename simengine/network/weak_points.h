#pragma once

#include <utility>
#include <vector>

namespace weft {

/// The nodes and edges whose loss parts a graph.
struct WeakPoints {
  std::vector<bool> isCutNode;
  std::vector<bool> isBridge;
};

/// Edges have no direction, and several may join the same two nodes.
WeakPoints findWeakPoints(int nodes, const std::vector<std::pair<int, int>>& edges);

}  // namespace weft
