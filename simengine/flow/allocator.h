#pragma once

#include <cstdlib>
#include <limits>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace weft {

/// Each run of a large cluster takes and frees some hundred megabytes, which glibc would hand back
/// to the kernel and fault in again. For programs that end soon; call it before any thread starts.
inline void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int threadHeapBytes = 64 << 20;  // with less padding, an empty one is unmapped
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, std::numeric_limits<int>::max());
  mallopt(M_TOP_PAD, threadHeapBytes);
#endif
}

}  // namespace weft
