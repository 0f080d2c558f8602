#pragma once

#include <optional>
#include <vector>

#include "model/core/cancel.h"
#include "model/editing/calibration.h"
#include "model/io/measurements/nccl_log.h"
#include "simengine/analysis/audit/shortfall.h"

namespace weft {

struct MeasurementOptions {
  std::optional<double> tolerance;  ///< replaces the setting accept-tolerance
  QString operation;                ///< these three replace what the log shows, if set
  int ranks = 0;
  int ranksPerNode = 0;
};

struct RunCriterion {
  enum class Kind {
    Bandwidth,  ///< at `size`, as a share of the predicted one
    NoWrongValues,
    NoDip  ///< as a share of the best bandwidth at a smaller size
  };

  Kind kind = Kind::Bandwidth;
  bool passed = false;
  double share = 0;
  double limit = 0;
  Bytes size;
  int line = 0;  ///< of the first wrong value or the deepest dip; zero if there is none
};

struct JudgedRun {
  NcclRun run;  ///< with the options in place of what they replace
  QString fileName;
  /// Parallel to the rows; zero for a row of no bytes. Empty if `refusal` says why there is none.
  std::vector<Seconds> predicted;
  QString refusal;
  std::vector<RunCriterion> criteria;
  std::vector<LikelyCause> causes;          ///< the likeliest first
  std::optional<int> serversAssumed;        ///< where the log does not show the ranks on each node
  std::optional<QString> otherGpuOfDesign;  ///< where it is not the log's
  bool leavesOutFailures = false;  ///< some are in force, and the prediction is without them
  Calibration fit;                 ///< it has no source yet, and may have no changes

  [[nodiscard]] ByteRate predictedBusBandwidth(int row) const;
  /// Nothing without a prediction, unless a criterion fails anyway.
  [[nodiscard]] std::optional<bool> passed() const;
};

/// Holds each of the log's runs against the design without its failures in force, by the project's
/// acceptance criteria. Throws InputError if the design is past a limit, and Cancelled.
std::vector<JudgedRun> judgeLog(const Study& study, const NcclLog& log,
                                const MeasurementOptions& options = {},
                                const CancelToken& cancel = {});

}  // namespace weft
