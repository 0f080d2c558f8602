#pragma once

#include <functional>

namespace weft {

/// Calls `task` with 0 to `count` - 1 on the threads that are free, this one among them. If tasks
/// throw, the first one's exception is thrown here, so that no result depends on the threads.
void forEachInParallel(int count, const std::function<void(int)>& task);

}  // namespace weft
