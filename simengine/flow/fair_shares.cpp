#include "simengine/flow/fair_shares.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace weft {
namespace {

/// Levels and loads closer than this, relatively, differ only by rounding.
constexpr double rounding = 1e-12;
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// Floats that are not negative order as their bits do.
std::uint64_t queueEntry(float level, int resource) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(level)} << 32 |
         static_cast<std::uint32_t>(resource);
}

}  // namespace

FairShares::FairShares(const FlowProblem& problem, const Partition& partition, FinishTimes& due)
    : problem_(problem), partition_(partition), due_(due) {}

void FairShares::beginPart(int part) {
  transfers_ = partition_.part(part);
  due_.reset(countOf(transfers_));
  resources_.assign(partition_.sharedResources(part), {});
  flows_.resize(transfers_.size());
  uses_.clear();
  work_ = 0;
  for (int i = 0; i < countOf(transfers_); ++i) {
    const double weight = problem_.transfer(transfers_[i]).weight;
    flows_[i] = {.limit = partition_.limitOf(transfers_[i]) / weight, .firstUse = countOf(uses_)};
    for (const auto [resource, share] : problem_.footprint(transfers_[i])) {
      if (const int index = partition_.indexInPart(resource); index >= 0) {
        uses_.push_back({index, share * weight / problem_.capacities()[resource]});
        ++resources_[index].endUser;
      }
    }
    flows_[i].endUse = countOf(uses_);
  }
  int first = 0;
  for (Resource& resource : resources_) {
    if (resource.endUser > countOf(ceilings_)) ceilings_.resize(resource.endUser);
    resource.firstUser = first;
    first += std::exchange(resource.endUser, first);
  }
  users_.resize(uses_.size());
}

void FairShares::start(int transfer, double now) {
  Flow& flow = flows_[transfer];
  const Transfer& given = problem_.transfer(transfers_[transfer]);
  if (given.size <= 0 || flow.limit == unbounded) {
    due_.set(transfer, now);
    return;
  }
  for (int use = flow.firstUse; use < flow.endUse; ++use)
    users_[resources_[uses_[use].index].endUser++] = {transfer, uses_[use].amount};
  flow.level = flow.limit;
  due_.set(transfer, now + given.size / (flow.level * given.weight));
  addLoad(flow, flow.level, nobody);
}

void FairShares::finish(int transfer) {
  Flow& flow = flows_[transfer];
  due_.set(transfer, FinishTimes::never);
  if (flow.level == 0) return;
  if (flow.holder != nobody) --resources_[flow.holder].held;
  addLoad(flow, -flow.level, nobody);
  flow.level = 0;
  flow.holder = nobody;
}

void FairShares::rebalance(double now, const CancelToken& cancel) {
  const std::size_t patience = 64 * resources_.size();
  for (std::size_t settled = 1; !queue_.empty() || !overfull_.empty(); ++settled) {
    if (settled % 1024 == 0) cancel.throwIfCancelled();
    if (settled == patience) restartFromLimits(now);
    int index = 0;
    if (overfull_.empty()) {
      std::ranges::pop_heap(queue_, std::greater());
      index = static_cast<int>(queue_.back() & 0xffffffff);
      queue_.pop_back();
    } else {
      index = overfull_.back();
      overfull_.pop_back();
    }
    resources_[index].isQueued = false;
    settle(index, now);
  }
}

/// From the limits, settling is plain progressive filling, which is sure to end.
void FairShares::restartFromLimits(double now) {
  queue_.clear();
  overfull_.clear();
  for (Resource& resource : resources_) {
    resource.held = 0;
    resource.isQueued = false;
  }
  for (int i = 0; i < countOf(flows_); ++i) {
    flows_[i].holder = nobody;
    if (flows_[i].level > 0) setLevel(i, flows_[i].limit, nobody, now);
  }
  for (int i = 0; i < countOf(resources_); ++i) {
    if (!resources_[i].isQueued) enqueue(i, 0);
  }
}

void FairShares::enqueue(int resource, float level) {
  resources_[resource].isQueued = true;
  queue_.push_back(queueEntry(level, resource));
  std::ranges::push_heap(queue_, std::greater());
}

inline void FairShares::addLoad(const Flow& flow, double change, int except) {
  const Demand* const end = uses_.data() + flow.endUse;
  for (const Demand* use = uses_.data() + flow.firstUse; use != end; ++use) {
    Resource& resource = resources_[use->index];
    resource.load += use->amount * change;
    if (resource.isQueued || use->index == except) continue;
    if (resource.held > 0) {
      enqueue(use->index, resource.level);
    } else if (resource.load > 1 + rounding) {
      resource.isQueued = true;
      overfull_.push_back(use->index);
    }
  }
}

inline void FairShares::setLevel(int transfer, double level, int settling, double now) {
  Flow& flow = flows_[transfer];
  due_.set(transfer, now + (due_.of(transfer) - now) * (flow.level / level));
  addLoad(flow, level - flow.level, settling);
  flow.level = level;
}

/// The level at which the resource is full, if the transfers that it holds may rise to their limits
/// and the others stay at most where they are. The load is concave in the level, so Newton's method
/// reaches it in a few steps, mostly one.
double FairShares::fillLevel(int index) {
  Resource& resource = resources_[index];
  Demand* const users = users_.data() + resource.firstUser;
  int count = resource.endUser - resource.firstUser;
  double load = 0;
  double mostLoad = 0;
  double highest = 0;
  for (int i = 0; i < count;) {
    const Flow& flow = flows_[users[i].index];
    if (flow.level == 0) {
      users[i] = users[--count];
      continue;
    }
    const double ceiling = flow.holder == index ? flow.limit : flow.level;
    load += users[i].amount * flow.level;
    mostLoad += users[i].amount * ceiling;
    highest = std::max(highest, ceiling);
    ceilings_[i++] = ceiling;
  }
  resource.endUser = resource.firstUser + count;
  resource.load = load;
  work_ += count;
  if (mostLoad <= 1 + rounding) return unbounded;

  double level = resource.held > 0 ? std::min<double>(resource.level, highest) : highest;
  for (int step = 0;; ++step) {
    double fixedLoad = 0;
    double rising = 0;
    double below = 0;
    double above = unbounded;
    for (int i = 0; i < count; ++i) {
      const bool isFixed = ceilings_[i] < level;
      fixedLoad += isFixed ? users[i].amount * ceilings_[i] : 0;
      rising += isFixed ? 0 : users[i].amount;
      below = std::max(below, isFixed ? ceilings_[i] : 0);
      above = std::min(above, isFixed ? unbounded : ceilings_[i]);
    }
    const double next = std::min(highest, (1 - fixedLoad) / rising);
    if (next <= above && (next > below || step > 0)) return next;
    level = next;
  }
}

void FairShares::settle(int index, double now) {
  Resource& resource = resources_[index];
  if (resource.held == 0 && resource.load <= 1 + rounding) return;
  const double level = fillLevel(index);
  if (resource.held == 0) {
    if (level == unbounded) return;
    // A lower bottleneck may yet slow its users, so a new one waits for its turn.
    if (!overfull_.empty() ||
        (!queue_.empty() && queueEntry(static_cast<float>(level), 0) > queue_.front())) {
      enqueue(index, static_cast<float>(level));
      return;
    }
  }
  resource.level = static_cast<float>(level);
  const double tooHigh = level * (1 + rounding);
  for (int user = resource.firstUser; user < resource.endUser; ++user) {
    const int transfer = users_[user].index;
    Flow& flow = flows_[transfer];
    if (flow.holder != index) {
      if (flow.level <= tooHigh) continue;
      if (flow.holder != nobody) --resources_[flow.holder].held;
      flow.holder = index;
      ++resource.held;
    } else if (flow.limit <= level) {
      flow.holder = nobody;
      --resource.held;
    }
    const double wanted = std::min(level, flow.limit);
    if (std::abs(wanted - flow.level) > wanted * rounding / 16)
      setLevel(transfer, wanted, index, now);
  }
}

}  // namespace weft
