#include "simengine/network/steering.h"

#include <algorithm>
#include <bit>
#include <map>

#include "model/core/random.h"
#include "simengine/network/share_tally.h"

namespace weft {
namespace {

/// Past these, traffic stays split by capacity alone, which bounds the time and the memory.
constexpr int mostSteeredSprays = 1 << 18;
constexpr std::int64_t mostSteeringWork = 1 << 25;

std::uint64_t fingerprintOf(std::span<const Share> footprint) {
  std::uint64_t sum = 0;
  for (const auto [resource, share] : footprint)
    sum += hashCombine(std::bit_cast<std::uint64_t>(share), resource);
  return sum;
}

}  // namespace

class Steering::Run {
 public:
  Run(const Steering& steering, const FlowProblem& problem, bool isPooled)
      : steering_(steering),
        problem_(problem),
        isPooled_(isPooled),
        balance_(steering.graph_, problem.capacities(), steering.hasPinnedFlows_ && !isPooled),
        tally_(problem.resourceCount()),
        steered_(problem.transferCount()),
        isInCohort_(problem.transferCount()) {
    for (int i = 0; i < problem.transferCount(); ++i) {
      double rate = problem.transfer(i).rateLimit;
      for (const auto [resource, share] : problem.footprint(i))
        rate = std::min(rate, problem.capacities()[resource] / share);
      rateAlone_.push_back(rate);
    }
  }

  /// Returns whether there is time for another cohort.
  bool steer(const std::vector<Laid>& cohort, const CancelToken& cancel) {
    std::vector<LeafSpray> bytes;
    for (const Laid& laid : cohort) {
      for (const LeafSpray& spray : spraysOf(laid))
        bytes.push_back({spray.source, spray.destination, spray.amount * sizeOf(laid)});
    }
    addLoads(cohort);
    if (const double enough = leastTimeAtHosts(cohort); busiestLink(cohort) > enough) {
      if (!balance_.assign(std::move(bytes), tally_)) return false;
      const bool isBetter = balance_.settle(enough, cancel);
      work_ += balance_.work();
      tally_.clear();
      for (const Laid& laid : isBetter ? std::span(cohort) : std::span<const Laid>()) move(laid);
    }
    tally_.clear();
    return work_ < mostSteeringWork;
  }

  [[nodiscard]] std::optional<FlowProblem> result() const {
    if (std::ranges::all_of(steered_, &std::vector<Share>::empty)) return std::nullopt;
    FlowProblem changed = problem_;
    changed.keepFirst(0);
    for (int i = 0; i < problem_.transferCount(); ++i)
      changed.add(problem_.transfer(i), footprintOf(i));
    return changed;
  }

 private:
  [[nodiscard]] std::span<const LeafSpray> spraysOf(const Laid& laid) const {
    return std::span(steering_.sprays_).subspan(laid.sprays.first, laid.sprays.count);
  }
  [[nodiscard]] double sizeOf(const Laid& laid) const {
    return problem_.transfer(laid.transfer).size;
  }
  [[nodiscard]] std::span<const Share> footprintOf(int transfer) const {
    return steered_[transfer].empty() ? problem_.footprint(transfer) : steered_[transfer];
  }
  [[nodiscard]] double busy(int resource) const {
    return tally_.of(resource) / problem_.capacities()[resource];
  }
  [[nodiscard]] bool joinsSwitches(int resource) const {
    return steering_.graph_.groupOf(resource) >= 0;
  }

  void addBytes(int transfer, double bytes) {
    for (const auto [resource, share] : footprintOf(transfer)) tally_.add(resource, share * bytes);
    work_ += std::ssize(footprintOf(transfer));
  }

  void addLoads(const std::vector<Laid>& cohort) {
    for (const Laid& laid : cohort) {
      addBytes(laid.transfer, sizeOf(laid));
      isInCohort_[laid.transfer] = true;
    }
    double duration = 0;
    for (const Laid& laid : cohort) {
      duration = std::max(duration, sizeOf(laid) / rateAlone_[laid.transfer]);
      for (const Share& share : footprintOf(laid.transfer))
        duration = std::max(duration, busy(share.resource));
    }
    const Transfer& own = problem_.transfer(cohort.front().transfer);
    for (int i = 0; i < problem_.transferCount(); ++i) {
      const Transfer& other = problem_.transfer(i);
      // Of a transfer in another stage, it is not known when it runs.
      const bool isTimed = other.after == own.after || (other.after < 0 && other.stage < 0);
      if (isInCohort_[i] || !isTimed || footprintOf(i).empty()) continue;
      const double together =
          std::min(other.start + other.size / rateAlone_[i], own.start + duration) -
          std::max(other.start, own.start);
      if (together > 0) addBytes(i, together * rateAlone_[i]);
    }
    work_ += problem_.transferCount();
    for (const Laid& laid : cohort) isInCohort_[laid.transfer] = false;
  }

  /// A link that is busy for less than this holds none of the cohort back.
  [[nodiscard]] double leastTimeAtHosts(const std::vector<Laid>& cohort) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Laid& laid : cohort) {
      double time = sizeOf(laid) / problem_.transfer(laid.transfer).rateLimit;
      for (const Share& share : footprintOf(laid.transfer)) {
        if (!joinsSwitches(share.resource)) time = std::max(time, busy(share.resource));
      }
      least = std::min(least, time);
    }
    return least * (1 + 1e-6);
  }

  [[nodiscard]] double busiestLink(const std::vector<Laid>& cohort) const {
    double most = 0;
    for (const Laid& laid : cohort) {
      for (const Share& share : footprintOf(laid.transfer)) {
        if (joinsSwitches(share.resource)) most = std::max(most, busy(share.resource));
      }
    }
    return most;
  }

  void move(const Laid& laid) {
    for (const auto [resource, share] : footprintOf(laid.transfer)) tally_.add(resource, share);
    balance_.addChange(spraysOf(laid), isPooled_, tally_);
    // A link that was left keeps less than this, by rounding.
    constexpr double negligible = 1e-9;
    for (const Share& share : tally_.take()) {
      if (share.share > negligible) steered_[laid.transfer].push_back(share);
    }
  }

  const Steering& steering_;
  const FlowProblem& problem_;
  bool isPooled_;
  SprayBalance balance_;
  ShareTally tally_;
  std::vector<std::vector<Share>> steered_;  ///< by transfer; empty if it is as it was
  std::vector<bool> isInCohort_;
  std::vector<double> rateAlone_;
  std::int64_t work_ = 0;
};

void Steering::clear() {
  sprays_.clear();
  laid_.clear();
  hasPinnedFlows_ = false;
  hasUnlikeWays_ = false;
}

void Steering::addSpray(int source, int destination, double share, bool isInCorridor) {
  if (countOf(sprays_) <= mostSteeredSprays) sprays_.push_back({source, destination, share});
  hasUnlikeWays_ = hasUnlikeWays_ || !isInCorridor;
}

void Steering::endTransfer(const FlowProblem& problem, int index) {
  const int first = laid_.empty() ? 0 : laid_.back().sprays.end();
  if (first == countOf(sprays_)) return;
  laid_.push_back(
      {index, fingerprintOf(problem.footprint(index)), {first, countOf(sprays_) - first}});
}

void Steering::apply(FlowProblem& problem, bool isPooled, const CancelToken& cancel) const {
  if (!(hasPinnedFlows_ || hasUnlikeWays_) || countOf(sprays_) > mostSteeredSprays) return;
  std::map<std::pair<int, double>, std::vector<Laid>> cohorts;
  std::vector<bool> isTaken(problem.transferCount());
  for (const Laid& laid : laid_) {
    if (laid.transfer >= problem.transferCount() || isTaken[laid.transfer] ||
        laid.fingerprint != fingerprintOf(problem.footprint(laid.transfer)))
      continue;
    isTaken[laid.transfer] = true;
    const Transfer& transfer = problem.transfer(laid.transfer);
    if (transfer.size > 0) cohorts[{transfer.after, transfer.start}].push_back(laid);
  }
  if (cohorts.empty()) return;
  Run run(*this, problem, isPooled);
  for (const auto& [start, cohort] : cohorts) {
    cancel.throwIfCancelled();
    if (!run.steer(cohort, cancel)) break;
  }
  if (std::optional<FlowProblem> steered = run.result()) problem = std::move(*steered);
}

}  // namespace weft
