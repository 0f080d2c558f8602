#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>

#include "model/core/cancel.h"

namespace weft {

/// A value that the first thread to ask works out, while any others wait. If that thread throws,
/// nothing is kept, and the next one tries. Once there is a value, it never changes.
template <class T>
class Lazy {
 public:
  explicit Lazy(std::shared_ptr<const T> known = {}) : value_(std::move(known)) {}

  /// Null until it has been worked out.
  [[nodiscard]] std::shared_ptr<const T> peek() const {
    const std::scoped_lock lock(mutex_);
    return value_;
  }

  /// Throws what `workOut` throws, and Cancelled while it waits.
  template <class WorkOut>
  const std::shared_ptr<const T>& get(const CancelToken& cancel, WorkOut workOut) {
    if (!takeTurn(cancel)) return value_;
    try {
      endTurn(std::make_shared<const T>(workOut()));
    } catch (...) {
      endTurn(nullptr);
      throw;
    }
    return value_;
  }

 private:
  /// False if there is nothing left to do.
  bool takeTurn(const CancelToken& cancel) {
    constexpr std::chrono::milliseconds betweenPolls(5);
    std::unique_lock lock(mutex_);
    while (isBeingWorkedOut_) {
      cancel.throwIfCancelled();
      turnEnded_.wait_for(lock, betweenPolls);
    }
    isBeingWorkedOut_ = value_ == nullptr;
    return isBeingWorkedOut_;
  }

  void endTurn(std::shared_ptr<const T> value) {
    const std::scoped_lock lock(mutex_);
    value_ = std::move(value);
    isBeingWorkedOut_ = false;
    turnEnded_.notify_all();
  }

  mutable std::mutex mutex_;
  std::condition_variable turnEnded_;
  std::shared_ptr<const T> value_;
  bool isBeingWorkedOut_ = false;
};

}  // namespace weft
