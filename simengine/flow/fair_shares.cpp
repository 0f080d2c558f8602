#include "simengine/flow/fair_shares.h"

#include <algorithm>
#include <utility>

namespace weft {
namespace {

/// Levels and loads closer than this, relatively, differ only by rounding.
constexpr double rounding = 1e-11;

}  // namespace

FairShares::FairShares(const FlowProblem& problem)
    : problem_(problem), transfers_(problem.transferCount()), resources_(problem.resourceCount()) {}

void FairShares::start(int transfer) {
  const double weight = problem_.transfer(transfer).weight;
  for (const auto [resource, share] : problem_.footprint(transfer)) {
    resources_[resource].users.push_back({transfer, share * weight});
  }
  open(transfer);
}

void FairShares::finish(int transfer) {
  const TransferState& state = transfers_[transfer];
  --resources_[state.bottleneck].transfersHeld;
  for (const Share& share : problem_.footprint(transfer)) {
    ResourceState& resource = resources_[share.resource];
    User& user = *std::ranges::find(resource.users, transfer, &User::transfer);
    resource.load -= user.demand * state.level;
    user = resource.users.back();
    resource.users.pop_back();
    if (resource.users.empty()) resource.load = 0;
    if (resource.transfersHeld > 0) freed_.push_back(share.resource);
  }
}

std::span<const int> FairShares::rebalance() {
  std::ranges::sort(freed_);
  freed_.erase(std::unique(freed_.begin(), freed_.end()), freed_.end());
  for (const int resource : freed_) {
    for (const User& user : resources_[resource].users) {
      if (transfers_[user.transfer].bottleneck == resource) open(user.transfer);
    }
  }
  freed_.clear();
  do {
    beginTrial();
    fill();
  } while (widen());
  commit();
  return solved_;
}

void FairShares::open(int transfer) {
  if (!std::exchange(transfers_[transfer].isOpen, true)) open_.push_back(transfer);
}

void FairShares::beginTrial() {
  for (const int resource : touched_) resources_[resource].isTouched = false;
  touched_.clear();
  for (const int transfer : open_) {
    TransferState& state = transfers_[transfer];
    state.trialBottleneck = -1;
    const double weight = problem_.transfer(transfer).weight;
    for (const auto [index, share] : problem_.footprint(transfer)) {
      ResourceState& resource = resources_[index];
      if (!std::exchange(resource.isTouched, true)) {
        touched_.push_back(index);
        resource.spare = problem_.capacities()[index] - resource.load;
        resource.unfrozenDemand = resource.highestTrialLevel = 0;
        resource.unfrozenUsers = 0;
        resource.isTrialBottleneck = false;
      }
      resource.spare += share * weight * state.level;
      resource.unfrozenDemand += share * weight;
      ++resource.unfrozenUsers;
    }
  }
}

void FairShares::fill() {
  const auto fullAt = [&](int resource) {
    return std::max(0.0, resources_[resource].spare) / resources_[resource].unfrozenDemand;
  };
  tightest_.clear();
  for (const int resource : touched_) tightest_.emplace_back(fullAt(resource), resource);
  std::ranges::make_heap(tightest_, std::greater());
  while (!tightest_.empty()) {
    std::ranges::pop_heap(tightest_, std::greater());
    const auto [queuedLevel, index] = tightest_.back();
    tightest_.pop_back();
    ResourceState& resource = resources_[index];
    if (resource.unfrozenUsers == 0) continue;
    // Freezing others only raises a resource's level, so a stale entry is simply queued again.
    const double level = fullAt(index);
    if (level > queuedLevel) {
      tightest_.emplace_back(level, index);
      std::ranges::push_heap(tightest_, std::greater());
      continue;
    }
    resource.isTrialBottleneck = true;
    for (const User& user : resource.users) {
      const TransferState& state = transfers_[user.transfer];
      if (state.isOpen && state.trialBottleneck < 0) freeze(user.transfer, index, level);
    }
  }
}

void FairShares::freeze(int transfer, int resource, double level) {
  transfers_[transfer].trialLevel = level;
  transfers_[transfer].trialBottleneck = resource;
  const double weight = problem_.transfer(transfer).weight;
  for (const auto [index, share] : problem_.footprint(transfer)) {
    ResourceState& used = resources_[index];
    used.spare -= share * weight * level;
    used.unfrozenDemand -= share * weight;
    used.highestTrialLevel = std::max(used.highestTrialLevel, level);
    --used.unfrozenUsers;
  }
}

bool FairShares::widen() {
  const std::size_t before = open_.size();
  for (const int index : touched_) {
    const ResourceState& resource = resources_[index];
    if (!resource.isTrialBottleneck && resource.transfersHeld == 0) continue;
    const bool hasRoom = resource.spare > rounding * problem_.capacities()[index];
    for (const User& user : resource.users) {
      const TransferState& fixed = transfers_[user.transfer];
      const bool takesTooMuch =
          resource.isTrialBottleneck && fixed.level > resource.highestTrialLevel * (1 + rounding);
      const bool deservesMore =
          fixed.bottleneck == index &&
          (hasRoom || resource.highestTrialLevel > fixed.level * (1 + rounding));
      if (takesTooMuch || deservesMore) open(user.transfer);
    }
  }
  return open_.size() > before;
}

void FairShares::commit() {
  for (const int index : touched_)
    resources_[index].load = problem_.capacities()[index] - resources_[index].spare;
  for (const int transfer : open_) {
    TransferState& state = transfers_[transfer];
    if (state.bottleneck >= 0) --resources_[state.bottleneck].transfersHeld;
    ++resources_[state.trialBottleneck].transfersHeld;
    state = {.level = state.trialLevel, .bottleneck = state.trialBottleneck};
  }
  std::swap(solved_, open_);
  open_.clear();
}

}  // namespace weft
