#pragma once

#include <vector>

#include "model/catalog/model_shape.h"
#include "model/catalog/part.h"
#include "model/core/settings/workload_settings.h"
#include "simengine/network/cluster.h"

namespace weft {

/// A served model on its GPUs, with every choice made.
struct Deployment {
  ModelShape model;
  Precision precision = Precision::Bf16;
  GpuSpec gpu;
  double memoryUse = 0;  ///< the cache's share of what weights and workspace leave
  int stepTokens = 0;
  int tensor = 1;
  int pipeline = 1;
  int expert = 1;  ///< replicas that share one set of experts
  int replicas = 1;
  int prefillReplicas = 0;  ///< the first ones; zero where each replica does both phases
  int gpusGiven = 0;
  std::vector<int> gpus;  ///< those that the replicas use

  [[nodiscard]] int gpusPerReplica() const { return tensor * pipeline; }
  [[nodiscard]] int gpuAt(int replica, int stage, int shard) const;
  [[nodiscard]] double bytesPerNumber() const { return precision == Precision::Fp8 ? 1 : 2; }
  /// On one GPU of the fullest stage, as are the sizes below.
  [[nodiscard]] int layersPerStage() const;
  [[nodiscard]] Bytes weights() const;
  [[nodiscard]] Bytes cachePerToken() const;
  /// Negative if the weights and the workspace do not fit.
  [[nodiscard]] Bytes cacheMemory() const;
  [[nodiscard]] double cacheTokens() const { return cacheMemory() / cachePerToken(); }
};

/// The weights in all layers that every token passes: all but the routed experts.
double sharedLayerParameters(const ModelShape& model);

/// Takes what the settings give, and chooses the smallest replica that leaves room for a cache.
/// Throws InputError.
Deployment planDeployment(const Cluster& cluster, const ModelShape& model,
                          const Settings& settings);

}  // namespace weft
