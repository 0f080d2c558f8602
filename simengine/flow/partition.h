#pragma once

#include "model/core/cancel.h"
#include "simengine/flow/flow_problem.h"

namespace weft {

/// The rate of a transfer that has all its resources to itself.
double rateAlone(const FlowProblem& problem, int transfer);

/// A problem cut into parts that cannot affect each other, each small enough to stay in the cache
/// where that is possible.
///
/// A resource that its users cannot overfill even at their limits, such as any with one user, is
/// not shared: it only limits them. Transfers that are joined by shared resources or by stages are
/// in one part.
class Partition {
 public:
  Partition(const FlowProblem& problem, const CancelToken& cancel);

  [[nodiscard]] int partCount() const { return countOf(firstOfPart_) - 1; }
  /// Its transfers, by start.
  [[nodiscard]] std::span<const int> part(int index) const {
    return {order_.data() + firstOfPart_[index], order_.data() + firstOfPart_[index + 1]};
  }
  /// The rate that the transfer would have alone.
  [[nodiscard]] double limitOf(int transfer) const { return limits_[transfer]; }
  /// Counts a part's shared resources from 0, and is negative for the others.
  [[nodiscard]] int indexInPart(int resource) const { return indices_[resource]; }
  [[nodiscard]] int sharedResources(int part) const { return resourcesOfPart_[part]; }

 private:
  int findSharedResources(const FlowProblem& problem, const CancelToken& cancel);
  std::vector<int> findParts(const FlowProblem& problem, int shared);

  std::vector<double> limits_;
  std::vector<int> indices_;
  std::vector<int> order_;
  std::vector<int> firstOfPart_{0};
  std::vector<int> resourcesOfPart_;
};

}  // namespace weft
