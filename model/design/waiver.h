#pragma once

#include <QStringList>

#include "model/design/design.h"

namespace weft {

/// The user's reason to live with one finding. model/checks/waivers.h does the matching.
struct Waiver {
  QString code;
  ItemId subject;
  QStringList values;  ///< Value::identity() of each argument in the finding's title
  QString reason;
  /// Its values are names and bare numbers as they were shown, without their units.
  bool isLegacy = false;

  bool operator==(const Waiver&) const = default;
};

}  // namespace weft
