#pragma once

#include "model/catalog/model_shape.h"
#include "model/catalog/part.h"
#include "model/checks/simulation/training.h"
#include "model/core/settings/workload_settings.h"

namespace weft {

/// A training job with every choice made.
struct Job {
  ModelShape model;
  Precision precision = Precision::Bf16;
  SoftwareStack stack = SoftwareStack::MegatronCore;
  double tokens = 0;
  int sequence = 0;
  int batch = 0;
  int microBatch = 1;
  int tensor = 1;
  int context = 1;
  int pipeline = 1;
  int chunks = 1;  ///< interleaved on each stage
  int data = 1;
  int expert = 1;  ///< divides replicas()
  int zero = 1;
  Recompute recompute = Recompute::None;
  bool isSequenceParallel = false;
  OuterAxis outerAxis = OuterAxis::Pipeline;

  [[nodiscard]] ParallelDegrees degrees() const {
    return {
        .tensor = tensor, .context = context, .pipeline = pipeline, .data = data, .expert = expert};
  }
  /// The ranks that hold the same weights.
  [[nodiscard]] int replicas() const { return data * context; }
  [[nodiscard]] int gpus() const { return tensor * pipeline * replicas(); }
  /// Ranks count through tensor, then context, and last through the outer axis.
  [[nodiscard]] int rank(int tensorIndex, int replica, int stage) const;
  [[nodiscard]] int microBatches() const;
  [[nodiscard]] double steps() const;
  /// Of a micro-batch, on one context-parallel rank.
  [[nodiscard]] double localTokens() const { return 1.0 * microBatch * sequence / context; }
  /// On the fullest stage, as are the sizes below.
  [[nodiscard]] int layersPerStage() const;
  [[nodiscard]] int layersPerChunk() const;
  [[nodiscard]] double expertParametersPerGpu() const;
  [[nodiscard]] double denseParametersPerGpu() const;
  [[nodiscard]] Bytes stateMemory() const;
  [[nodiscard]] Bytes activationMemory() const;
  [[nodiscard]] Bytes memoryPerGpu() const { return stateMemory() + activationMemory(); }
  [[nodiscard]] bool fitsIn(const GpuSpec& gpu) const;
};

/// The share that Job::memoryPerGpu() may take: 72 GB of an H100's 80 GiB. The rest goes to the
/// driver, the CUDA context, communication buffers and fragmentation (an assumption).
inline constexpr double usableGpuMemory = 72e9 / (80 * 0x1p30);
/// Weights, gradients and Adam's state in 16-bit training, at the least.
inline constexpr double leastStateBytesPerParameter = 16;

}  // namespace weft
