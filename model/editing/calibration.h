#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Calibrating again keeps the values from before the first time. These throw InputError.
void applyCalibration(Scenario& scenario, Calibration calibration);
/// A setting that was edited since stays as it is.
void removeCalibration(Scenario& scenario);

}  // namespace weft
