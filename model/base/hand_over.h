#pragma once

#include <mutex>

/// Qt passes work between threads under its own locks, which the thread sanitizer cannot see. So
/// the giver also holds this lock, and the taker passes through it before it reads anything.
namespace weft {

inline std::mutex handOverLock;

template <class Give>
auto handOver(Give give) {
  const std::scoped_lock lock(handOverLock);
  return give();
}

inline void takeOver() {
  const std::scoped_lock lock(handOverLock);
}

}  // namespace weft
