#pragma once

#include "simengine/analysis/audit/prediction.h"

namespace weft {

struct Shortfall {
  const NcclLog& log;
  const NcclRun& run;
  const RunPredictor& predictor;
  const Settings& settings;
  const NcclRow& row;  ///< the largest
  double share = 0;    ///< of the predicted bandwidth that was measured
  bool isOtherGpu = false;
};

/// What the log says outright comes first, then faults that give the measured time when they are
/// simulated, then those that the size of the gap suggests.
QStringList causesOfShortfall(const Shortfall& shortfall, const CancelToken& cancel);

}  // namespace weft
