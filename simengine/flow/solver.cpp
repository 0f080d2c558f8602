#include "simengine/flow/solver.h"

#include <algorithm>
#include <limits>

#include <queue>

#include "simengine/flow/fair_shares.h"

namespace weft {
namespace {

class EventLoop {
 public:
  explicit EventLoop(const FlowProblem& problem)
      : problem_(problem),
        shares_(problem),
        finish_(problem.transferCount()),
        progress_(problem.transferCount()) {
    for (int i = problem.transferCount() - 1; i >= 0; --i) {
      const Transfer& transfer = problem.transfer(i);
      finish_[i] = transfer.start;
      if (transfer.size > 0 && !problem.footprint(i).empty()) waiting_.push_back(i);
    }
    std::ranges::stable_sort(waiting_, std::greater(),
                             [&](int i) { return problem.transfer(i).start; });
  }

  std::vector<double> run(const CancelToken& cancel) {
    for (double now = nextEvent(); now < never; now = nextEvent()) {
      cancel.throwIfCancelled();
      // Finishes that differ only by rounding are one event.
      for (; nextFinish() <= now * (1 + 1e-13); finishes_.pop()) {
        progress_[finishes_.top().second].isRunning = false;
        shares_.finish(finishes_.top().second);
      }
      for (; nextStart() <= now; waiting_.pop_back()) {
        progress_[waiting_.back()] = {problem_.transfer(waiting_.back()).size, now, 0, true};
        shares_.start(waiting_.back());
      }
      for (const int transfer : shares_.rebalance()) changeRate(transfer, now);
    }
    return std::move(finish_);
  }

 private:
  static constexpr double never = std::numeric_limits<double>::infinity();

  struct Progress {
    double left = 0;
    double since = 0;
    double rate = 0;
    bool isRunning = false;
  };

  [[nodiscard]] double nextStart() const {
    return waiting_.empty() ? never : problem_.transfer(waiting_.back()).start;
  }

  /// Entries from before a change of rate are dropped as they surface.
  double nextFinish() {
    for (; !finishes_.empty(); finishes_.pop()) {
      const auto [time, transfer] = finishes_.top();
      if (progress_[transfer].isRunning && finish_[transfer] == time) return time;
    }
    return never;
  }

  double nextEvent() { return std::min(nextStart(), nextFinish()); }

  void changeRate(int transfer, double now) {
    Progress& progress = progress_[transfer];
    const double rate = shares_.rate(transfer);
    if (rate == progress.rate) return;
    progress = {std::max(0.0, progress.left - progress.rate * (now - progress.since)), now, rate,
                true};
    finish_[transfer] = now + progress.left / rate;
    finishes_.emplace(finish_[transfer], transfer);
  }

  const FlowProblem& problem_;
  FairShares shares_;
  std::vector<double> finish_;
  std::vector<Progress> progress_;
  std::vector<int> waiting_;  ///< latest start first
  std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>
      finishes_;
};

}  // namespace

std::vector<double> solveFinishTimes(const FlowProblem& problem, const CancelToken& cancel) {
  return EventLoop(problem).run(cancel);
}

}  // namespace weft
