#include "simengine/analysis/sweep/runner.h"

#include <future>

#include <QThread>

#include "model/core/integers.h"

namespace weft {

Runner localRunner(const SweepPlan& plan, int threads, const CancelToken& cancel) {
  if (threads <= 0) threads = QThread::idealThreadCount();
  return [&plan, threads, cancel](std::span<const int> designs, Depth depth,
                                  const OnOutcome& onOutcome) {
    std::atomic<int> next = 0;
    std::mutex reporting;
    const auto work = [&] {
      try {
        for (int i = next++; i < countOf(designs); i = next++) {
          cancel.throwIfCancelled();
          const Outcome outcome = plan.evaluateDesign(designs[i], depth, cancel);
          const std::scoped_lock held(reporting);
          onOutcome(designs[i], outcome);
        }
      } catch (...) {
        next = countOf(designs);
        throw;
      }
    };
    std::vector<std::future<void>> workers(std::min(threads, countOf(designs)));
    for (auto& worker : workers) worker = std::async(std::launch::async, work);
    for (auto& worker : workers) worker.get();
  };
}

}  // namespace weft
