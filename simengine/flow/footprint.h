#pragma once

#include "simengine/flow/flow_problem.h"

namespace weft {

/// Adds up shares resource by resource, to make one transfer's footprint after another.
class Footprint {
 public:
  explicit Footprint(int resources) : position_(resources, -1) {}

  void add(int resource, double share) {
    int& position = position_[resource];
    if (position < 0) {
      position = countOf(shares_);
      shares_.push_back({resource, 0});
    }
    shares_[position].share += share;
  }

  [[nodiscard]] std::span<const Share> shares() const { return shares_; }

  void clear() {
    for (const Share& share : shares_) position_[share.resource] = -1;
    shares_.clear();
  }

 private:
  std::vector<int> position_;
  std::vector<Share> shares_;
};

}  // namespace weft
