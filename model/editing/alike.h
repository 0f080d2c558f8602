#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Whether a simulation of one holds for the other.
bool simulateAlike(const Scenario& a, const Scenario& b);

}  // namespace weft
