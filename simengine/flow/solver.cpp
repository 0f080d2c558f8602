#include "simengine/flow/solver.h"

#include <algorithm>
#include <map>

#include "simengine/flow/fair_shares.h"

namespace weft {
namespace {

class EventLoop {
 public:
  explicit EventLoop(const FlowProblem& problem)
      : problem_(problem),
        due_(problem.transferCount()),
        shares_(problem, due_),
        finish_(problem.transferCount()),
        stages_(problem.stageCount()) {
    for (int i = 0; i < problem.transferCount(); ++i) {
      const Transfer& transfer = problem.transfer(i);
      if (transfer.stage >= 0) ++stages_[transfer.stage].unfinished;
      (transfer.after >= 0 ? stages_[transfer.after].followers : waiting_).push_back(i);
    }
    const auto startOf = [&](int i) { return problem.transfer(i).start; };
    if (!std::ranges::is_sorted(waiting_, {}, startOf))
      std::ranges::stable_sort(waiting_, {}, startOf);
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
      for (; first >= 0; first = due_.firstBy(now * sameMoment)) finish(first, now);
      for (; nextStart() <= now; ++started_) shares_.start(waiting_[started_], now);
      for (const int transfer : released_) shares_.start(transfer, now);
      released_.clear();
      shares_.rebalance(now, cancel);
    }
  }

  [[nodiscard]] double rate(int transfer) const { return shares_.rate(transfer); }
  std::vector<double> takeFinishTimes() { return std::move(finish_); }

 private:
  struct Stage {
    int unfinished = 0;
    std::vector<int> followers;
  };

  [[nodiscard]] double nextStart() const {
    return started_ < waiting_.size() ? problem_.transfer(waiting_[started_]).start
                                      : FinishTimes::never;
  }

  void finish(int transfer, double now) {
    finish_[transfer] = now;
    shares_.finish(transfer);
    if (stages_.empty()) return;
    if (const int index = problem_.transfer(transfer).stage; index >= 0) {
      if (Stage& stage = stages_[index]; --stage.unfinished == 0)
        released_.insert(released_.end(), stage.followers.begin(), stage.followers.end());
    }
  }

  const FlowProblem& problem_;
  FinishTimes due_;
  FairShares shares_;
  std::vector<double> finish_;
  std::vector<Stage> stages_;
  std::vector<int> waiting_;  ///< by start
  std::size_t started_ = 0;
  std::vector<int> released_;
};

}  // namespace

std::vector<double> solveFinishTimes(const FlowProblem& problem, const CancelToken& cancel) {
  EventLoop loop(problem);
  loop.runUntil(FinishTimes::never, cancel);
  return loop.takeFinishTimes();
}

std::vector<std::vector<double>> sampleLoads(const FlowProblem& problem,
                                             const std::vector<int>& resources,
                                             const std::vector<double>& times,
                                             const CancelToken& cancel) {
  std::map<int, std::vector<std::pair<int, double>>> usersOf;
  for (const int resource : resources) usersOf[resource];
  for (int i = 0; i < problem.transferCount(); ++i) {
    for (const auto [resource, share] : problem.footprint(i)) {
      if (const auto users = usersOf.find(resource); users != usersOf.end())
        users->second.emplace_back(i, share / problem.capacities()[resource]);
    }
  }
  EventLoop loop(problem);
  std::vector<std::vector<double>> loads(resources.size());
  for (const double time : times) {
    loop.runUntil(time, cancel);
    for (int i = 0; i < countOf(resources); ++i) {
      double& load = loads[i].emplace_back();
      for (const auto& [transfer, share] : usersOf[resources[i]])
        load += share * loop.rate(transfer);
    }
  }
  return loads;
}

}  // namespace weft
