#include "views/document/latest_job.h"

#include <QCoreApplication>
#include <QThreadPool>

#include "model/base/error.h"
#include "model/base/hand_over.h"
#include "model/base/tr.h"

namespace weft {
namespace {

int runningJobs = 0;

/// More threads than cores, so that a long sweep never keeps an edit's figures waiting.
QThreadPool& jobPool() {
  constexpr int fewestThreads = 16;
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setMaxThreadCount(std::max(fewestThreads, pool.maxThreadCount()));
  return pool;
}

}  // namespace

void LatestJob::run(std::function<Delivery(const CancelToken&)> work, Failure failed) {
  cancel();
  token_ = {};
  setRunning(true);
  auto job = [this, work = std::move(work), failed = std::move(failed), token = token_] {
    takeOver();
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
  handOver([&] { jobPool().start(std::move(job)); });
}

void LatestJob::post(const CancelToken& cancel, std::function<void()> report) {
  if (cancel.isCancelled()) return;
  auto deliver = [cancel, report = std::move(report)] {
    takeOver();
    if (!cancel.isCancelled()) report();
  };
  handOver([&] {
    QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(deliver),
                              Qt::QueuedConnection);
  });
}

void LatestJob::cancel() {
  token_.cancel();
  setRunning(false);
}

void LatestJob::setRunning(bool isRunning) {
  if (isRunning != isRunning_) runningJobs += isRunning ? 1 : -1;
  isRunning_ = isRunning;
}

bool LatestJob::isAnyRunning() {
  return runningJobs > 0;
}

}  // namespace weft
