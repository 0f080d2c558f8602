#pragma once

#include <map>
#include <vector>

namespace weft {

/// The most that can flow between two nodes, and a least cut, which carries just as much.
struct MaxFlow {
  double flow = 0;
  std::vector<bool> isBeforeCut;  ///< by node: whether the source could still send it more
};

class CapacityGraph {
 public:
  explicit CapacityGraph(int nodes) : capacities_(nodes) {}

  /// Adds capacity in one direction, and in the other.
  void join(int from, int to, double forwards, double backwards);
  /// Capacities that are whole numbers give exact results.
  [[nodiscard]] MaxFlow maxFlow(int source, int sink) const;

 private:
  /// By sender and receiver. Boost's algorithm needs parallel arcs as one.
  std::vector<std::map<int, double>> capacities_;
};

}  // namespace weft
