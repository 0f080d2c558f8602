#include "simengine/flow/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <vector>

#include <QSemaphore>
#include <QThreadPool>

#include "model/core/language.h"
#include "model/core/thread_fence.h"

namespace weft {

void forEachInParallel(int count, const std::function<void(int)>& task) {
  std::vector<std::exception_ptr> errors(count);
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < count; index = next++) {
      try {
        task(index);
      } catch (...) {
        errors[index] = std::current_exception();
        next = count;
      }
    }
  };
  // Each task holds a router and a problem as large as the cluster, so memory bounds the threads.
  constexpr int mostThreads = 8;
  QThreadPool& pool = *QThreadPool::globalInstance();
  const auto done = std::make_shared<QSemaphore>();
  const auto help = [&work, done, language = LanguageScope::current()] {
    acquireFromThread();
    const LanguageScope scope(language);
    work();
    releaseToThread([&] { done->release(); });
  };
  int helpers = 0;
  const int threads =
      std::min({count, pool.maxThreadCount(), QThread::idealThreadCount(), mostThreads});
  while (helpers + 1 < threads && releaseToThread([&] { return pool.tryStart(help); })) ++helpers;
  work();
  done->acquire(helpers);
  acquireFromThread();
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace weft
