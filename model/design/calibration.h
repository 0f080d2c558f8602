#pragma once

#include <vector>

#include <QString>

namespace weft {

struct SettingChange {
  QString key;
  QString before;  ///< empty for the default
  QString after;

  bool operator==(const SettingChange&) const = default;
};

/// Ordinary settings that were fitted to a measurement, with what they replaced.
struct Calibration {
  QString source;
  std::vector<SettingChange> changes;
  double errorBefore = 0;  ///< between predicted and measured times: the geometric mean over sizes
  double errorAfter = 0;

  [[nodiscard]] QString describe() const;
  bool operator==(const Calibration&) const = default;
};

}  // namespace weft
