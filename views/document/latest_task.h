#pragma once

#include <functional>
#include <memory>

#include <QString>

#include "model/core/cancel.h"

namespace weft {

/// Runs work off the window's thread, where only the newest request matters. Starting again or
/// destroying the task cancels the earlier work and drops its result.
class LatestTask {
 public:
  using Failure = std::function<void(const QString& message)>;

  LatestTask() = default;
  LatestTask(const LatestTask&) = delete;
  LatestTask& operator=(const LatestTask&) = delete;
  ~LatestTask() { cancel(); }

  /// `work(cancelToken)` must own all that it reads. `done(result)`, or `failed` after an
  /// InputError, runs on the window's thread.
  template <class Work, class Done>
  void start(Work work, Done done, Failure failed = {}) {
    run(
        [work = std::move(work), done = std::move(done)](const CancelToken& cancel) -> Delivery {
          auto result = std::make_shared<decltype(work(cancel))>(work(cancel));
          return [done, result] { done(std::move(*result)); };
        },
        std::move(failed));
  }
  void cancel();
  [[nodiscard]] bool isRunning() const { return isRunning_; }

  /// From inside `work`: has the window's thread call `report`, unless the work is cancelled first.
  static void post(const CancelToken& cancel, std::function<void()> report);
  /// Whether any task in the application is running.
  static bool isAnyRunning();

 private:
  using Delivery = std::function<void()>;

  void run(std::function<Delivery(const CancelToken&)> work, Failure failed);
  void setRunning(bool isRunning);

  CancelToken token_;
  bool isRunning_ = false;
};

}  // namespace weft
