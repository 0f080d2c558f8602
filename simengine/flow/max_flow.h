#pragma once

#include <vector>

namespace weft {

/// The most that can flow between two nodes, and a least cut, which carries just as much.
struct MaxFlow {
  double flow = 0;
  std::vector<bool> isBeforeCut;  ///< by node: whether the source could still send it more
};

class CapacityGraph {
 public:
  explicit CapacityGraph(int nodes) : nodes_(nodes) {}

  /// Adds capacity in one direction, and in the other.
  void join(int from, int to, double forwards, double backwards);
  /// Capacities that are whole numbers give exact results. Nodes that the graph does not tell
  /// apart are solved as one: averaging any flow over them gives another that is as large.
  [[nodiscard]] MaxFlow maxFlow(int source, int sink) const;

 private:
  struct Edge {
    int from = 0;
    int to = 0;
    double forwards = 0;
    double backwards = 0;
  };

  [[nodiscard]] std::vector<int> classesOfNodes(int source, int sink) const;

  int nodes_;
  std::vector<Edge> edges_;
};

}  // namespace weft
