#pragma once

#include <optional>
#include <vector>

#include "model/io/measurements/nccl_log.h"
#include "simengine/collectives/collective.h"
#include "simengine/study/study.h"

namespace weft {

/// A logged size beyond this is no message that was sent.
inline constexpr Bytes largestPredictedSize(0x1p50);

/// What stands for a logged collective: a scatter is a gather backwards, and a reduce a broadcast.
std::optional<Op> simulatedOp(const QString& operation);

/// Predicts a logged run on as much of a design as the run used: its first servers, with as many
/// GPUs of each. Failures in force are left out, or a faulty cluster would pass as sound.
class RunPredictor {
 public:
  /// Throws InputError if the design cannot hold the run, or Weft has no such collective.
  RunPredictor(const Study& whole, const NcclRun& run, const CancelToken& cancel = {});

  /// One for each size. Throws InputError.
  [[nodiscard]] std::vector<Seconds> times(const Settings& settings,
                                           const std::vector<Bytes>& sizes,
                                           const CancelToken& cancel = {}) const;
  [[nodiscard]] int servers() const { return used_.inventory().counts.hosts; }
  /// Of the first server.
  [[nodiscard]] int nicsPerServer() const { return nics_; }
  [[nodiscard]] const QString& gpuModel() const { return gpuModel_; }

 private:
  Op op_;
  Study used_;
  int nics_ = 0;
  QString gpuModel_;
};

}  // namespace weft
