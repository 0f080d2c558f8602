#pragma once

#include "simengine/network/gpu_family.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// Shares of the peak that large kernels sustain.
struct GpuEfficiency {
  double matrix;
  double attention;
};

/// Ampere and Hopper are fitted to tests/reference/training.csv; the others are assumptions.
GpuEfficiency efficiencyOf(GpuFamily family);

/// What sets one training software apart. The numbers are fitted to tests/reference/training.csv.
struct StackTraits {
  double matrixQuality;     ///< of its multiplications, against the GPU's best
  double attentionQuality;  ///< likewise, where attention is fused
  double memoryPasses;      ///< bytes that norms, dropout and casts move for an activation
  double gradientBytes;
  bool hasFusedAttention;
  bool overlapsTraffic;  ///< of the data and pipeline axes
  bool overlapsTensor;   ///< with sequence parallelism
  int usualZero;
};

const StackTraits& traitsOf(SoftwareStack stack);

/// Traffic that overlaps compute takes cores and memory bandwidth from it: this share of the
/// traffic's time still shows. Fitted to how steps grow with the GPU count.
inline constexpr double overlapCost = 0.32;

/// One GPU's compute for one micro-batch.
struct KernelTimes {
  Seconds forward;   ///< of a layer
  Seconds backward;  ///< with `recomputed`
  Seconds recomputed;
  Seconds matrices;   ///< the part of both passes that is multiplication by weights
  Seconds attention;  ///< likewise
  Seconds head;       ///< the output layer and the loss, both passes
  Seconds optimiser;  ///< once a step
  Seconds atPeak;     ///< a whole step's model FLOPs, over all GPUs' peak

  [[nodiscard]] Seconds layer() const { return forward + backward; }
};

KernelTimes kernelTimes(const Job& job, const GpuSpec& gpu, GpuFamily family);

}  // namespace weft
