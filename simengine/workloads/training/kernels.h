#pragma once

#include "simengine/workloads/training/job.h"

namespace weft {

/// What sets one training software apart. The numbers are fitted to tests/reference/training.csv.
struct StackTraits {
  double matrixQuality = 1;     ///< of its multiplications, against the GPU's best
  double attentionQuality = 1;  ///< likewise, where attention is fused
  double memoryPasses = 0;      ///< bytes that norms, dropout and casts move for an activation
  double gradientBytes = 2;
  bool hasFusedAttention = false;
  bool overlapsTraffic = false;  ///< of the data and pipeline axes
  bool overlapsTensor = false;   ///< with sequence parallelism
  int usualZero = 0;
};

StackTraits traitsOf(SoftwareStack stack);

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

KernelTimes kernelTimes(const Job& job, const GpuSpec& gpu);

}  // namespace weft
