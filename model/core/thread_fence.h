#pragma once

#include <mutex>

/// Qt passes work between threads under its own locks, which the thread sanitizer cannot see. So
/// the giver also holds this lock, and the taker passes through it before it reads anything.
namespace weft {

inline std::mutex threadFenceLock;

template <class Give>
auto releaseToThread(Give give) {
  const std::scoped_lock lock(threadFenceLock);
  return give();
}

inline void acquireFromThread() {
  const std::scoped_lock lock(threadFenceLock);
}

}  // namespace weft
