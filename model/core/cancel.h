#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace weft {

class Cancelled : public std::exception {};

/// Shared between the thread that starts long work and the thread that does it.
class CancelToken {
 public:
  void cancel() const { flag_->store(true, std::memory_order_relaxed); }
  [[nodiscard]] bool isCancelled() const { return flag_->load(std::memory_order_relaxed); }
  void throwIfCancelled() const {
    if (isCancelled()) throw Cancelled();
  }

 private:
  std::shared_ptr<std::atomic<bool>> flag_ = std::make_shared<std::atomic<bool>>(false);
};

}  // namespace weft
