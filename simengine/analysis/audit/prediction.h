#pragma once

#include "model/io/measurements/nccl_log.h"
#include "simengine/analysis/traffic/benchmark.h"

namespace weft {

/// Predicts a logged run on as much of a design as the run used: its first servers, with as many
/// GPUs of each.
class RunPredictor {
 public:
  /// Throws InputError if the design cannot hold the run, or Weft has no such collective.
  RunPredictor(const Fabric& whole, const NcclRun& run);

  /// One for each size. Throws InputError.
  [[nodiscard]] std::vector<Seconds> times(const Settings& settings,
                                           const std::vector<Bytes>& sizes,
                                           const CancelToken& cancel = {}) const;
  [[nodiscard]] int servers() const { return servers_; }
  [[nodiscard]] int nicsPerServer() const { return nics_; }
  [[nodiscard]] const QString& gpuModel() const { return gpuModel_; }

 private:
  Fabric fabric_;
  Op op_ = Op::AllReduce;
  int servers_ = 0;
  int nics_ = 0;
  QString gpuModel_;
};

}  // namespace weft
