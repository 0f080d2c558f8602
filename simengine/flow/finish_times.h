#pragma once

#include <algorithm>
#include <limits>
#include <vector>

#include "model/core/integers.h"

namespace weft {

/// When each running transfer is due, and which is first. Times change far more often than the
/// first is asked for, so the tree above them holds only lower bounds, and mends them on demand.
class FinishTimes {
 public:
  static constexpr double never = std::numeric_limits<double>::infinity();

  void reset(int transfers) {
    firstLeaf_ = 1;
    for (int nodes = 1; nodes * width < transfers; nodes *= width) firstLeaf_ += nodes * width;
    times_.assign(firstLeaf_ + ceilDiv(std::max(1, transfers), width) * width, never);
  }

  [[nodiscard]] double of(int transfer) const { return times_[firstLeaf_ + transfer]; }

  void set(int transfer, double time) {
    int node = firstLeaf_ + transfer;
    times_[node] = time;
    while (node > 0 && times_[node = parentOf(node)] > time) times_[node] = time;
  }

  /// The transfer that is due first, or -1 if none is due by `latest`.
  int firstBy(double latest) {
    int node = 0;
    while (node < firstLeaf_) {
      if (times_[0] > latest || times_[0] == never) return -1;
      const int children = node * width + 1;
      int child = children;
      double least = times_[children];
      for (int i = children + 1; i < children + width; ++i) {
        child = times_[i] < least ? i : child;
        least = std::min(least, times_[i]);
      }
      if (least > times_[node]) {
        times_[node] = least;
        node = parentOf(node);
      } else {
        node = child;
      }
    }
    return node - firstLeaf_;
  }

 private:
  static constexpr int width = 8;
  /// The root is its own parent.
  static int parentOf(int node) { return (node - 1) / width; }

  int firstLeaf_ = 1;
  std::vector<double> times_;
};

}  // namespace weft
