#pragma once

#include "simengine/workloads/training/constants.h"
#include "simengine/workloads/training/job.h"

/// One GPU's compute for one micro-batch. Each rate is the data sheet's times a fitted share:
///
///     multiplication = FLOPs / matrix rate + weights / memory rate + a launch
///     attention      = causal FLOPs / attention rate
///     all else       = bytes / memory rate
///
/// The backward pass takes twice the forward one, and fused attention 2.5 times (Dao, arXiv
/// 2307.08691). Layers of several kinds count as their average.
namespace weft {

/// What sets one training software apart, besides its TrainingConstants.
struct StackTraits {
  double gradientBytes = 2;
  bool hasFusedAttention = false;
  bool overlapsTraffic = false;  ///< of the data and pipeline axes
  bool overlapsTensor = false;   ///< with sequence parallelism
  int usualZero = 0;
};

StackTraits traitsOf(const Job& job);

/// One pass of a layer.
struct LayerTimes {
  Seconds matrices;  ///< all but the routed experts'
  Seconds attention;
  Seconds elementwise;
  Seconds routing;
  Seconds experts;
  Seconds launches;  ///< on the host, beside the rest

  [[nodiscard]] Seconds onGpu() const {
    return matrices + attention + elementwise + routing + experts;
  }
};

struct KernelTimes {
  LayerTimes forward;
  LayerTimes backward;
  Seconds recomputed;  ///< before a layer's backward pass, unless that is the whole forward one
  Seconds head;        ///< the output layer and the loss, both passes
  Seconds optimiser;   ///< once a step
  Seconds atPeak;      ///< a whole step's model FLOPs, over all GPUs' peak
  double overlapCost = 0;

  [[nodiscard]] Seconds layer() const { return forward.onGpu() + backward.onGpu() + recomputed; }
};

KernelTimes kernelTimes(const Job& job, const GpuSpec& gpu,
                        const TrainingConstants& constants = TrainingConstants::shipped());

/// Whether the host's memory is a coherent link away, as on Grace, and not behind PCIe.
bool hasCoherentHost(const GpuSpec& gpu);

}  // namespace weft
