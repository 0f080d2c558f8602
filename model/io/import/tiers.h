#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

/// Gives a tier to each switch that has none, by its distance from the servers of its network.
void assignTiers(CablePlan& plan);

}  // namespace weft
