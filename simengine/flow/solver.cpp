#include "simengine/flow/solver.h"

#include <algorithm>

#include "simengine/flow/fair_shares.h"

namespace weft {
namespace {

/// Runs one part of a problem after another.
class EventLoop {
 public:
  EventLoop(const FlowProblem& problem, const Partition& partition)
      : problem_(problem),
        partition_(partition),
        shares_(problem, partition, due_),
        finish_(problem.transferCount()),
        stages_(problem.stageCount()) {}

  void beginPart(int part) {
    transfers_ = partition_.part(part);
    shares_.beginPart(part);
    unfinished_ = countOf(transfers_);
    waiting_.clear();
    for (int i = countOf(transfers_) - 1; i >= 0; --i) {
      const Transfer& transfer = problem_.transfer(transfers_[i]);
      if (transfer.stage >= 0) ++stages_[transfer.stage].unfinished;
      if (transfer.after >= 0) {
        stages_[transfer.after].followers.push_back(i);
      } else {
        waiting_.emplace_back(transfer.start, i);
      }
    }
  }

  /// Handles every start and finish up to `latest`.
  void runUntil(double latest, const CancelToken& cancel) {
    // Finishes that differ only by rounding are one event.
    constexpr double sameMoment = 1 + 1e-11;
    while (true) {
      cancel.throwIfCancelled();
      int first = due_.firstBy(std::min(latest, nextStart()));
      const double now = first >= 0 ? due_.of(first) : nextStart();
      if (now > latest || now == FinishTimes::never) return;
      if (groupsFinishes()) {
        shares_.rebalance(finishGroup(first), cancel);
        continue;
      }
      for (; first >= 0; first = due_.firstBy(now * sameMoment)) finish(first, now);
      if (nextStart() <= now) lastStart_ = now;
      for (; nextStart() <= now; waiting_.pop_back()) shares_.start(waiting_.back().second, now);
      for (const int transfer : released_) shares_.start(transfer, now);
      released_.clear();
      shares_.rebalance(now, cancel);
    }
  }

  /// Of the transfer at this place in the part.
  [[nodiscard]] double rate(int place) const { return shares_.rate(place); }
  std::vector<double> takeFinishTimes() { return std::move(finish_); }

 private:
  struct Stage {
    int unfinished = 0;
    std::vector<int> followers;
  };

  [[nodiscard]] double nextStart() const {
    return waiting_.empty() ? FinishTimes::never : waiting_.back().first;
  }

  [[nodiscard]] bool groupsFinishes() const {
    constexpr std::int64_t exactWorkPerTransfer = 100;
    return problem_.groupingWindow() > 0 && waiting_.empty() &&
           shares_.work() > exactWorkPerTransfer * std::ssize(transfers_);
  }

  /// Each ends when it is due. Returns their mean time, at which their shares pass to the others:
  /// some too early and some too late, so that the errors cancel to first order.
  double finishGroup(int first) {
    const double begin = due_.of(first);
    const double end = begin + problem_.groupingWindow() * std::max(0.0, begin - lastStart_);
    double delays = 0;
    int count = 0;
    // The fewer are left, the more each matters, and the less it costs to be exact.
    const double most = problem_.groupingWindow() * unfinished_ / 2;
    for (; first >= 0 && count < most; first = due_.firstBy(end)) {
      delays += due_.of(first) - begin;
      ++count;
      finish(first, due_.of(first));
    }
    return begin + delays / count;
  }

  void finish(int place, double now) {
    finish_[transfers_[place]] = now;
    shares_.finish(place);
    --unfinished_;
    if (stages_.empty()) return;
    if (const int index = problem_.transfer(transfers_[place]).stage; index >= 0) {
      if (Stage& stage = stages_[index]; --stage.unfinished == 0)
        released_.insert(released_.end(), stage.followers.begin(), stage.followers.end());
    }
  }

  const FlowProblem& problem_;
  const Partition& partition_;
  std::span<const int> transfers_;
  FinishTimes due_;
  FairShares shares_;
  std::vector<double> finish_;
  std::vector<Stage> stages_;
  std::vector<std::pair<double, int>> waiting_;  ///< latest start first
  std::vector<int> released_;
  double lastStart_ = 0;
  int unfinished_ = 0;
};

/// A whole axis of a job is often one transfer, which needs no table of resources.
double finishAlone(const FlowProblem& problem) {
  const Transfer& transfer = problem.transfer(0);
  return transfer.start + std::max(0.0, transfer.size) / rateAlone(problem, 0);
}

}  // namespace

std::vector<double> solveFinishTimes(const FlowProblem& problem, const CancelToken& cancel) {
  cancel.throwIfCancelled();
  if (problem.transferCount() == 1) return {finishAlone(problem)};
  const Partition partition(problem, cancel);
  EventLoop loop(problem, partition);
  for (int part = 0; part < partition.partCount(); ++part) {
    loop.beginPart(part);
    loop.runUntil(FinishTimes::never, cancel);
  }
  return loop.takeFinishTimes();
}

std::vector<std::vector<double>> sampleLoads(const FlowProblem& problem,
                                             const std::vector<int>& resources,
                                             const std::vector<double>& times,
                                             const CancelToken& cancel) {
  struct Use {
    int place;
    std::size_t watched;
    double share;
  };
  std::vector<bool> isWatched(problem.resourceCount());
  for (const int resource : resources) isWatched[resource] = true;
  const Partition partition(problem, cancel);
  EventLoop loop(problem, partition);
  std::vector loads(resources.size(), std::vector<double>(times.size()));
  for (int part = 0; part < partition.partCount(); ++part) {
    std::vector<Use> uses;
    for (int place = 0; place < countOf(partition.part(part)); ++place) {
      for (const auto [resource, share] : problem.footprint(partition.part(part)[place])) {
        for (std::size_t i = 0; isWatched[resource] && i < resources.size(); ++i) {
          if (resources[i] == resource)
            uses.push_back({place, i, share / problem.capacities()[resource]});
        }
      }
    }
    if (uses.empty()) continue;
    loop.beginPart(part);
    for (std::size_t step = 0; step < times.size(); ++step) {
      loop.runUntil(times[step], cancel);
      for (const Use& use : uses) loads[use.watched][step] += use.share * loop.rate(use.place);
    }
  }
  return loads;
}

}  // namespace weft
