#include "simengine/flow/partition.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace weft {
namespace {

/// Tiny components are solved together, to spread the cost of setting a part up.
constexpr int leastPartSize = 48;

/// Union-find. A root holds minus the number of its transfers.
class Components {
 public:
  explicit Components(int count) : links_(count, -1) {}

  int rootOf(int item) {
    while (links_[item] >= 0) {
      if (const int next = links_[links_[item]]; next >= 0) links_[item] = next;
      item = links_[item];
    }
    return item;
  }
  [[nodiscard]] int sizeOf(int root) const { return -links_[root]; }
  void join(int a, int b) {
    a = rootOf(a);
    b = rootOf(b);
    if (a == b) return;
    if (links_[a] > links_[b]) std::swap(a, b);
    links_[a] += std::exchange(links_[b], a);
  }

 private:
  std::vector<int> links_;
};

}  // namespace

double rateAlone(const FlowProblem& problem, int transfer) {
  const std::vector<double>& capacities = problem.capacities();
  double rate = problem.transfer(transfer).rateLimit;
  for (const auto [resource, share] : problem.footprint(transfer)) {
    if (rate * share > capacities[resource]) rate = capacities[resource] / share;
  }
  return rate;
}

Partition::Partition(const FlowProblem& problem, const CancelToken& cancel)
    : limits_(problem.transferCount()), order_(problem.transferCount()) {
  const std::vector<int> partOfTransfer = findParts(problem, findSharedResources(problem, cancel));
  std::vector<int> next = firstOfPart_;
  for (int i = 0; i < problem.transferCount(); ++i) order_[next[partOfTransfer[i]]++] = i;
  const auto startOf = [&](int transfer) { return problem.transfer(transfer).start; };
  for (int i = 0; i < partCount(); ++i) {
    const std::span own(order_.data() + firstOfPart_[i], order_.data() + firstOfPart_[i + 1]);
    if (!std::ranges::is_sorted(own, {}, startOf)) std::ranges::stable_sort(own, {}, startOf);
  }
}

/// Numbers them throughout the problem, and returns their count.
int Partition::findSharedResources(const FlowProblem& problem, const CancelToken& cancel) {
  const std::vector<double>& capacities = problem.capacities();
  std::vector<double> mostLoad(capacities.size());
  indices_.assign(capacities.size(), -1);
  int shared = 0;
  for (int i = 0; i < problem.transferCount(); ++i) {
    cancel.throwIfCancelled();
    const double rate = rateAlone(problem, i);
    limits_[i] = rate;
    for (const auto [resource, share] : problem.footprint(i)) {
      mostLoad[resource] += share * rate;
      if (mostLoad[resource] > capacities[resource] * (1 + 1e-12) && indices_[resource] < 0)
        indices_[resource] = shared++;
    }
  }
  return shared;
}

std::vector<int> Partition::findParts(const FlowProblem& problem, int shared) {
  const int transfers = problem.transferCount();
  Components components(transfers);
  std::vector<int> userOf(shared + problem.stageCount(), -1);
  const auto use = [&](int index, int transfer) {
    if (const int before = std::exchange(userOf[index], transfer); before >= 0)
      components.join(before, transfer);
  };
  for (int i = 0; i < transfers; ++i) {
    for (const Share& share : problem.footprint(i)) {
      if (indices_[share.resource] >= 0) use(indices_[share.resource], i);
    }
    for (const int stage : {problem.transfer(i).stage, problem.transfer(i).after}) {
      if (stage >= 0) use(shared + stage, i);
    }
  }
  std::vector<int> partOf(transfers, -1);
  for (int i = 0, filled = leastPartSize; i < transfers; ++i) {
    const int root = components.rootOf(i);
    if (partOf[root] < 0) {
      if (filled >= leastPartSize) {
        firstOfPart_.push_back(firstOfPart_.back());
        filled = 0;
      }
      filled += components.sizeOf(root);
      firstOfPart_.back() += components.sizeOf(root);
      partOf[root] = partCount() - 1;
    }
    partOf[i] = partOf[root];
  }
  resourcesOfPart_.resize(partCount());
  for (int& index : indices_) {
    if (index >= 0) index = resourcesOfPart_[partOf[userOf[index]]]++;
  }
  return partOf;
}

}  // namespace weft
