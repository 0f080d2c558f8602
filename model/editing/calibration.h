#pragma once

#include "model/design/scenario.h"

namespace weft {

struct SettingChange {
  QString key;
  QString before;  ///< empty for the default
  QString after;
};

/// Ordinary settings that were fitted to a measurement, with what they replaced.
struct Calibration {
  QString source;
  std::vector<SettingChange> changes;
  double errorBefore = 0;  ///< between predicted and measured times: the geometric mean over sizes
  double errorAfter = 0;

  [[nodiscard]] QString describe() const;
};

/// Calibrating again keeps the values from before the first time. These throw InputError.
void applyCalibration(Scenario& scenario, Calibration calibration);
std::optional<Calibration> calibrationOf(const Scenario& scenario);
/// A setting that was edited since stays as it is.
void removeCalibration(Scenario& scenario);

}  // namespace weft
