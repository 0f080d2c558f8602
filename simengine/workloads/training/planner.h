#pragma once

#include "simengine/network/cluster.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// The servers as a layout is chosen for them. The fabric has no say, so that a what-if on it
/// compares the same job.
struct Platform {
  GpuSpec gpu;
  GpuFamily family = GpuFamily::Other;
  int gpus = 0;
  int domainGpus = 1;
  ByteRate scaleUpRate;
  ByteRate networkRate;  ///< of each GPU

  /// By the slowest of these GPUs, which sets the pace.
  static Platform of(const Cluster& cluster, std::span<const int> gpus);
};

/// Takes what the settings give, and chooses the rest: the layout with the shortest estimated step
/// among those that fit in memory, or else the one that needs least. Throws InputError if the
/// settings allow none.
Job planJob(const ModelShape& model, const Settings& settings, const Platform& platform);

}  // namespace weft
