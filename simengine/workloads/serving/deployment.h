#pragma once

#include <optional>
#include <vector>

#include "model/catalog/model_shape.h"
#include "model/catalog/part.h"
#include "model/core/settings/collective_settings.h"
#include "model/core/settings/replica_settings.h"

namespace weft {

/// A replica attends to its own requests. The `expert` replicas of a group share one set of
/// experts, and so step together: that is data-parallel attention.
struct ReplicaLayout {
  int tensor = 1;
  int pipeline = 1;
  int expert = 1;

  [[nodiscard]] int gpusPerReplica() const { return tensor * pipeline; }
  [[nodiscard]] int gpusPerGroup() const { return gpusPerReplica() * expert; }
  bool operator==(const ReplicaLayout&) const = default;
};

/// A decode pool prefills too, unless there is a pool for that.
enum class PoolRole { Prefill, Decode };
constexpr auto enumNames(PoolRole /*unused*/) {
  return std::array{"prefill", "decode"};
}

struct Pool : ReplicaLayout {
  PoolRole role = PoolRole::Decode;
  int groups = 0;
  int firstGpu = 0;  ///< in Deployment::gpus

  [[nodiscard]] int replicas() const { return groups * expert; }
  [[nodiscard]] int gpuCount() const { return groups * gpusPerGroup(); }
};

/// A served model on its GPUs, with every choice made.
struct Deployment {
  ModelShape model;
  Precision precision = Precision::Bf16;  ///< of the multiplications
  Precision weightPrecision = Precision::Bf16;
  Precision cachePrecision = Precision::Bf16;
  GpuSpec gpu;
  ServingEngine engine = ServingEngine::TensorRt;
  std::optional<Dispatcher> dispatcher;  ///< empty: as suits each kind of step
  std::optional<int> expertTensor;       ///< empty: all of a replica's tensor-parallel GPUs
  double memoryUse = 0;                  ///< the cache's share of what weights and workspace leave
  int stepTokens = 0;
  int draftTokens = 0;
  double draftAcceptance = 0;
  // Sliding and recurrent layers stop growing, so costs for a token are taken at these lengths.
  double meanPrompt = 1;
  double meanContext = 1;
  Pool prefill{{}, PoolRole::Prefill};  ///< without groups where each replica does both phases
  Pool decode;
  int gpusGiven = 0;
  std::vector<int> gpus;  ///< those that the pools use

  [[nodiscard]] bool hasPools() const { return prefill.groups > 0; }
  [[nodiscard]] int replicas() const { return prefill.replicas() + decode.replicas(); }
  [[nodiscard]] const Pool& pool(PoolRole role) const {
    return role == PoolRole::Prefill ? prefill : decode;
  }
  [[nodiscard]] int gpuAt(const Pool& of, int replica, int stage, int shard) const;
  /// What a step adds to an answer on average: one, and the drafts that are accepted.
  [[nodiscard]] double tokensPerStep() const;
  [[nodiscard]] double bytesPerExpertWeight() const;
  [[nodiscard]] double bytesPerSharedWeight() const;

  /// On one GPU of the fullest stage, as are the sizes below.
  [[nodiscard]] int layersPerStage(const ReplicaLayout& layout) const;
  [[nodiscard]] Bytes weights(const ReplicaLayout& layout) const;
  /// Of one request with this many tokens.
  [[nodiscard]] Bytes cacheOf(const ReplicaLayout& layout, double tokens) const;
  [[nodiscard]] Bytes cachePerToken(const ReplicaLayout& layout) const {
    return cacheOf(layout, meanContext) / meanContext;
  }
  /// Negative if the weights and the workspace do not fit.
  [[nodiscard]] Bytes cacheMemory(const ReplicaLayout& layout) const;
  [[nodiscard]] double cacheTokens(const ReplicaLayout& layout) const {
    return cacheMemory(layout) / cachePerToken(layout);
  }
};

/// The weights in all layers that every token passes: all but the routed experts.
double sharedLayerParameters(const ModelShape& model);

}  // namespace weft
