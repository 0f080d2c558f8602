#include "model/editing/calibration.h"

#include <algorithm>

namespace weft {

void applyCalibration(Scenario& scenario, Calibration calibration) {
  for (const SettingChange& change : calibration.changes)
    scenario.settings.set(settingByKey(change.key), change.after);
  for (const SettingChange& earlier : scenario.calibration.value_or(Calibration()).changes) {
    const auto same = std::ranges::find(calibration.changes, earlier.key, &SettingChange::key);
    if (same == calibration.changes.end()) {
      calibration.changes.push_back(earlier);
    } else if (same->before == earlier.after) {
      same->before = earlier.before;
    }
  }
  scenario.calibration = std::move(calibration);
}

void removeCalibration(Scenario& scenario) {
  const Calibration calibration = scenario.calibration.value_or(Calibration());
  for (const SettingChange& change : calibration.changes) {
    if (scenario.settings.stored().value(change.key) == change.after)
      scenario.settings.set(settingByKey(change.key), change.before);
  }
  scenario.calibration.reset();
}

}  // namespace weft
