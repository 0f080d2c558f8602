#pragma once

#include "model/catalog/part.h"
#include "model/settings/workload_settings.h"
#include "model/workload/model_shape.h"

namespace weft {

/// A training job with every choice made. Ranks count through tensor, then data, then pipeline.
struct Job {
  ModelShape model;
  Precision precision = Precision::Bf16;
  double tokens = 0;
  int sequence = 0;
  int batch = 0;
  int microBatch = 1;
  int tensor = 1;
  int pipeline = 1;
  int data = 1;

  [[nodiscard]] int gpus() const { return tensor * pipeline * data; }
  [[nodiscard]] int rank(int tensorIndex, int dataIndex, int stage) const {
    return (stage * data + dataIndex) * tensor + tensorIndex;
  }
  [[nodiscard]] int microBatches() const;
  /// On the fullest stage, which sets the pace.
  [[nodiscard]] int layersPerStage() const;
  [[nodiscard]] double stageFraction() const { return 1.0 * layersPerStage() / model.layers; }
  [[nodiscard]] double parametersPerGpu() const {
    return model.parameters() * stageFraction() / tensor;
  }
  [[nodiscard]] Bytes memoryPerGpu() const;
  [[nodiscard]] bool fitsIn(const GpuSpec& gpu) const;
  /// As in "TP 8 × PP 4 × DP 32".
  [[nodiscard]] QString layoutText() const;
};

/// Takes what the settings give, and splits the model no further than it needs to fit in memory:
/// by tensor inside a server, then by pipeline. Throws InputError if the layout needs more GPUs.
Job planJob(const ModelShape& model, const Settings& settings, int gpus, int gpusPerServer,
            const GpuSpec& gpu);

}  // namespace weft
