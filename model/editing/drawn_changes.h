#pragma once

#include <set>

#include "model/design/scenario.h"

namespace weft {

/// What an edit has made of a drawing's groups and links, as in "Changed: spine 4 → 2 × SN5600",
/// and the ratio if that has moved. Empty if nothing has.
QStringList changesToDrawing(const Scenario& before, const Scenario& after);

/// A sentence that names them, unless there are none.
QStringList sizedAnewText(const std::set<Network>& networks);

}  // namespace weft
