#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "model/core/integers.h"
#include "simengine/flow/flow_problem.h"

namespace weft {

/// Adds up shares like a Footprint, for transfers that may cover a whole cluster: adding touches
/// one place in memory, and a large footprint comes out in the order of its resources.
class ShareTally {
 public:
  explicit ShareTally(int resources) : shares_(resources), mostListed_(resources / 16) {}

  void add(int resource, double share) {
    if (isListed_ && shares_[resource] == 0) {
      listed_.push_back(resource);
      isListed_ = countOf(listed_) < mostListed_;
    }
    shares_[resource] += share;
  }

  /// As add(), but only take() is sure to see it. Scattered resources are added many at a time, so
  /// that their waits for memory overlap.
  void addLater(int resource, double share) {
    if (isListed_) return add(resource, share);
    later_[laterCount_++] = {resource, share};
    if (laterCount_ == later_.size()) catchUp();
  }

  [[nodiscard]] double of(int resource) const { return shares_[resource]; }

  /// The positive shares, until the next call. The tally begins again.
  std::span<const Share> take() {
    catchUp();
    taken_.clear();
    const auto takeOne = [&](int resource) {
      if (shares_[resource] > 0) taken_.push_back({resource, shares_[resource]});
      shares_[resource] = 0;
    };
    if (isListed_) {
      for (const int resource : listed_) takeOne(resource);
    } else {
      taken_.reserve(shares_.size());
      for (int resource = 0; resource < countOf(shares_); ++resource) takeOne(resource);
    }
    listed_.clear();
    isListed_ = true;
    return taken_;
  }

  void clear() { take(); }

 private:
  void catchUp() {
    for (const auto [resource, share] : std::span(later_).first(std::exchange(laterCount_, 0)))
      shares_[resource] += share;
  }

  std::vector<double> shares_;
  std::vector<int> listed_;  ///< those that were added to, until scanning all is quicker
  int mostListed_;
  bool isListed_ = true;
  std::array<Share, 512> later_;
  std::size_t laterCount_ = 0;
  std::vector<Share> taken_;
};

}  // namespace weft
