#pragma once

#include <algorithm>
#include <limits>
#include <span>
#include <vector>

#include "model/core/integers.h"

namespace weft {

/// A transfer that moves at rate x takes `share * x` of the resource.
struct Share {
  int resource = 0;
  double share = 1;
};

struct Transfer {
  double size = 0;
  double start = 0;
  double weight = 1;
  double rateLimit = std::numeric_limits<double>::infinity();
  int stage = -1;  ///< from FlowProblem::addStage(), if others wait for it
  int after = -1;  ///< a stage of earlier transfers: it starts when all have ended, not at `start`
};

/// For FlowProblem::allowGroupedFinishes(), past as many flows as take a blink to solve exactly.
/// docs/performance.md has the error.
inline constexpr int mostExactFlows = 2000;
inline constexpr double usualGroupingWindow = 0.06;

/// Resources with capacities, and transfers that use them. It knows no networks and no units: a
/// size over a capacity is a time.
class FlowProblem {
 public:
  /// Capacities are positive and finite.
  explicit FlowProblem(std::vector<double> capacities) : capacities_(std::move(capacities)) {}

  /// Each resource appears at most once in a footprint, with a positive share. Returns the index.
  int add(Transfer transfer, std::span<const Share> footprint) {
    transfers_.push_back(transfer);
    shares_.insert(shares_.end(), footprint.begin(), footprint.end());
    firstShare_.push_back(shares_.size());
    return transferCount() - 1;
  }

  /// Drops all later transfers.
  void keepFirst(int count) {
    transfers_.resize(count);
    firstShare_.resize(count + 1);
    shares_.resize(firstShare_.back());
  }
  int addStage() { return stages_++; }
  /// The factor and the limit are positive.
  void scaleCapacity(int resource, double factor) { capacities_[resource] *= factor; }
  void limitRate(int transfer, double rate) {
    transfers_[transfer].rateLimit = std::min(transfers_[transfer].rateLimit, rate);
  }

  /// Where thousands of transfers of many sizes are tied together, each finish changes most rates.
  /// This lets the solver, once that proves so, share anew just once for all finishes within
  /// `window` of the time since the last start. It has no effect with stages, or before that start.
  void allowGroupedFinishes(double window) { groupingWindow_ = window; }

  /// Zero if the solution must be exact.
  [[nodiscard]] double groupingWindow() const { return stages_ == 0 ? groupingWindow_ : 0; }
  [[nodiscard]] int stageCount() const { return stages_; }
  [[nodiscard]] const std::vector<double>& capacities() const { return capacities_; }
  [[nodiscard]] int resourceCount() const { return countOf(capacities_); }
  [[nodiscard]] int transferCount() const { return countOf(transfers_); }
  [[nodiscard]] const Transfer& transfer(int index) const { return transfers_[index]; }
  [[nodiscard]] std::span<const Share> footprint(int index) const {
    return {shares_.data() + firstShare_[index], shares_.data() + firstShare_[index + 1]};
  }

 private:
  std::vector<double> capacities_;
  std::vector<Transfer> transfers_;
  std::vector<Share> shares_;
  std::vector<std::size_t> firstShare_{0};
  int stages_ = 0;
  double groupingWindow_ = 0;
};

}  // namespace weft
