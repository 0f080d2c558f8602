#pragma once

#include <map>
#include <span>

#include "model/catalog/part.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/network/cluster.h"

namespace weft {

/// The servers as a layout is chosen for them. Of the fabric, only whether it joins the rails has
/// a say, so that a what-if on it compares the same work.
struct Platform {
  GpuSpec gpu;
  int gpus = 0;
  int domainGpus = 1;
  ByteRate scaleUpRate;
  ByteRate networkRate;              ///< of each GPU
  std::map<int, int> domainsBySize;  ///< by how many of these GPUs they hold
  bool joinsRails = true;

  /// How many can be used if each run of `group` ranks is to lie in one scale-up domain.
  [[nodiscard]] int gpusInGroupsOf(int group) const;
  /// By the slowest of these GPUs, which sets the pace.
  static Platform of(const Cluster& cluster, std::span<const int> gpus);
};

/// Shares of the peak that large kernels sustain.
struct GpuEfficiency {
  double matrix = 0;
  double attention = 0;
};

/// As serving takes them. Training fits its own: see training/constants.h.
GpuEfficiency efficiencyOf(GpuFamily family);

/// The format itself, or the next wider one in which the GPU can multiply.
Precision usablePrecision(const GpuSpec& gpu, Precision precision);
/// In usablePrecision().
FlopRate peakOf(const GpuSpec& gpu, Precision precision);
/// With its share of its block's scale.
double bytesPerNumber(Precision precision);

}  // namespace weft
