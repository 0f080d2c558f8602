#pragma once

#include "model/core/cancel.h"
#include "model/editing/calibration.h"
#include "model/io/measurements/nccl_log.h"
#include "model/physical/fabric/fabric.h"

namespace weft {

struct MeasurementOptions {
  std::optional<double> tolerance;  ///< replaces the setting accept-tolerance
  QString operation;                ///< these three replace what the log shows, if set
  int ranks = 0;
  int ranksPerNode = 0;
};

struct Criterion {
  QString name;
  QString figure;
  bool passed = false;
};

struct JudgedRun {
  NcclRun run;
  /// Parallel to the rows; zero for a row of no bytes. Empty if `notes` says why there is none.
  std::vector<Seconds> predicted;
  std::vector<Criterion> criteria;
  QStringList causes;  ///< of a shortfall, the likeliest first
  QStringList notes;
  Calibration calibration;  ///< on offer; it may have no changes

  [[nodiscard]] QString title() const;
  [[nodiscard]] ByteRate predictedBusBandwidth(int row) const;
  /// Nothing without a prediction, unless a criterion fails anyway.
  [[nodiscard]] std::optional<bool> passed() const;
};

/// Holds each of the log's runs against the design's prediction, by the project's acceptance
/// criteria. Throws Cancelled.
std::vector<JudgedRun> judgeLog(const NcclLog& log, const Fabric& fabric, const Settings& settings,
                                const MeasurementOptions& options = {},
                                const CancelToken& cancel = {});

}  // namespace weft
