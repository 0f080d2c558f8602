#pragma once

#include <span>

#include "model/catalog/part.h"
#include "simengine/network/cluster.h"

namespace weft {

/// The servers as a layout is chosen for them. The fabric has no say, so that a what-if on it
/// compares the same work.
struct Platform {
  GpuSpec gpu;
  int gpus = 0;
  int domainGpus = 1;
  ByteRate scaleUpRate;
  ByteRate networkRate;  ///< of each GPU

  /// By the slowest of these GPUs, which sets the pace.
  static Platform of(const Cluster& cluster, std::span<const int> gpus);
};

/// Shares of the peak that large kernels sustain.
struct GpuEfficiency {
  double matrix = 0;
  double attention = 0;
};

/// Ampere and Hopper are fitted to tests/reference/training.csv; the others are assumptions.
GpuEfficiency efficiencyOf(GpuFamily family);

}  // namespace weft
