#pragma once

#include <vector>

#include "model/core/cancel.h"

namespace weft {

/// Dinic's algorithm. Capacities that are whole numbers give exact results.
class MaxFlow {
 public:
  explicit MaxFlow(int nodes) : arcsOf_(nodes) {}

  /// Capacity in one direction, and in the other.
  void join(int from, int to, double forwards, double backwards);
  /// It uses the capacities up, so solve a copy to keep them. Throws Cancelled.
  double solve(int source, int sink, const CancelToken& cancel = {});
  /// After solve(): whether the node is on the source's side of a least cut.
  [[nodiscard]] bool isBeforeCut(int node) const { return level_[node] >= 0; }

 private:
  struct Arc {
    int to;
    double left;
  };

  void findLevels(int source);
  double saturate(int source, int sink);

  std::vector<Arc> arcs_;  ///< arc i ^ 1 is the way back
  std::vector<std::vector<int>> arcsOf_;
  std::vector<int> level_;
};

}  // namespace weft
