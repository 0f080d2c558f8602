#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

/// What is wrong in a completed plan by its own standards: a port used twice, a switch short of
/// uplinks, a server short of links, a NIC on the wrong rail, a link slower than its like.
std::vector<Remark> findWiringFaults(const CablePlan& plan);

}  // namespace weft
