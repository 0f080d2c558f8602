#pragma once

#include "model/editing/calibration.h"
#include "simengine/analysis/audit/prediction.h"

namespace weft {

/// The settings that bring the prediction nearest to the run: the load balancing and the links'
/// efficiency for large messages, and the latency of a hop for small ones. A change that gains
/// little is left out.
Calibration fitSettings(const RunPredictor& predictor, const NcclRun& run, const Settings& settings,
                        const CancelToken& cancel);

}  // namespace weft
