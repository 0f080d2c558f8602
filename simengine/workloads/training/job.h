#pragma once

#include <memory>

#include "model/catalog/model_shape.h"
#include "model/catalog/part.h"
#include "model/checks/simulation/training.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/collectives/collective.h"

namespace weft {

struct StepSchedule;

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
  int expert = 1;
  int expertTensor = 1;  ///< with `expert`, it divides gpusPerStage()
  int zero = 1;
  Recompute recompute = Recompute::None;
  bool isSequenceParallel = false;
  OuterAxis outerAxis = OuterAxis::Pipeline;
  Dispatcher dispatcher = Dispatcher::AllToAll;
  bool overlapsExperts = false;
  double expertImbalance = 0;
  int predictionLayers = 0;
  bool isPartlyRecomputed = false;
  Offload offload = Offload::None;
  double offloadedShare = 0;  ///< of the activations
  int domainGroup = 1;        ///< each run of so many ranks is to lie in one scale-up domain
  /// A user's own step. It replaces all that follows from the model, and is taken to fit.
  std::shared_ptr<const StepSchedule> given;

  [[nodiscard]] ParallelDegrees degrees() const {
    return {.tensor = tensor,
            .context = context,
            .pipeline = pipeline,
            .data = data,
            .expert = expert,
            .expertTensor = expertTensor};
  }
  /// The ranks that hold the same weights.
  [[nodiscard]] int replicas() const { return data * context; }
  [[nodiscard]] int gpusPerStage() const { return tensor * replicas(); }
  /// The GPUs that hold one copy of a layer's experts.
  [[nodiscard]] int expertGroup() const { return expertTensor * expert; }
  [[nodiscard]] int gpus() const { return tensor * pipeline * replicas(); }
  /// Ranks count through tensor, then context, and last through the outer axis.
  [[nodiscard]] int rank(int tensorIndex, int replica, int stage) const;
  [[nodiscard]] int microBatches() const;
  [[nodiscard]] double steps() const;
  /// Of a micro-batch, on one context-parallel rank.
  [[nodiscard]] double localTokens() const { return 1.0 * microBatch * sequence / context; }
  /// With those of multi-token prediction.
  [[nodiscard]] int allLayers() const { return model.layers + predictionLayers; }
  /// Of the layers, those that have experts.
  [[nodiscard]] double expertShare() const;
  /// The tokens of the busiest GPU's experts, over the average.
  [[nodiscard]] double busiestExpertLoad() const { return expert > 1 ? 1 + expertImbalance : 1; }
  [[nodiscard]] ExpertRouting expertRouting() const;
  /// On the fullest stage, as are the sizes below.
  [[nodiscard]] int layersPerStage() const;
  [[nodiscard]] int layersPerChunk() const;
  [[nodiscard]] double expertParametersPerGpu() const;
  [[nodiscard]] double denseParametersPerGpu() const;
  [[nodiscard]] double updatedParametersPerGpu() const;
  [[nodiscard]] Bytes stateMemory() const;
  /// What one layer keeps of one micro-batch for the backward pass.
  [[nodiscard]] Bytes keptOfLayer() const;
  [[nodiscard]] Bytes activationMemory() const;
  [[nodiscard]] Bytes memoryPerGpu() const { return stateMemory() + activationMemory(); }
  [[nodiscard]] bool fitsIn(const GpuSpec& gpu) const;
};

/// The share that Job::memoryPerGpu() may take. An H100 keeps 6.4 of its 80 GiB: about 1 for the
/// driver and the CUDA context, 2 for communication buffers and 3 for fragmentation (estimates).
inline constexpr double usableGpuMemory = 0.92;
/// A parameter's FP32 copy and Adam's two moments.
inline constexpr double optimiserStateBytes = 12;
/// Weights, gradients and Adam's state in 16-bit training, at the least.
inline constexpr double leastStateBytesPerParameter = 16;

}  // namespace weft
