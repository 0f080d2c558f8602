#include "views/document/latest_task.h"

#include <QCoreApplication>
#include <QThreadPool>

#include "model/core/error.h"
#include "model/core/thread_fence.h"
#include "model/core/tr.h"

namespace weft {
namespace {

int runningTasks = 0;

/// More threads than cores, so that a long sweep never keeps an edit's figures waiting.
QThreadPool& taskPool() {
  constexpr int fewestThreads = 16;
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setMaxThreadCount(std::max(fewestThreads, pool.maxThreadCount()));
  return pool;
}

}  // namespace

void LatestTask::run(std::function<Delivery(const CancelToken&)> work, Failure failed) {
  cancel();
  token_ = {};
  setRunning(true);
  auto task = [this, work = std::move(work), failed = std::move(failed), token = token_] {
    acquireFromThread();
    const auto failure = [&](const QString& message) -> Delivery {
      return [failed, message] {
        if (failed) failed(message);
      };
    };
    Delivery deliver;
    try {
      token.throwIfCancelled();
      deliver = work(token);
    } catch (const Cancelled&) {
      return;
    } catch (const InputError& error) {
      deliver = failure(error.message());
    } catch (const std::bad_alloc&) {
      deliver = failure(Tr::tr("This computer has too little memory for that."));
    }
    post(token, [this, deliver] {
      setRunning(false);
      deliver();
    });
  };
  releaseToThread([&] { taskPool().start(std::move(task)); });
}

void LatestTask::post(const CancelToken& cancel, std::function<void()> report) {
  if (cancel.isCancelled()) return;
  auto deliver = [cancel, report = std::move(report)] {
    acquireFromThread();
    if (!cancel.isCancelled()) report();
  };
  releaseToThread([&] {
    QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(deliver),
                              Qt::QueuedConnection);
  });
}

void LatestTask::cancel() {
  token_.cancel();
  setRunning(false);
}

void LatestTask::setRunning(bool isRunning) {
  if (isRunning != isRunning_) runningTasks += isRunning ? 1 : -1;
  isRunning_ = isRunning;
}

bool LatestTask::isAnyRunning() {
  return runningTasks > 0;
}

}  // namespace weft
