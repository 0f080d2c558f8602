#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

/// Leaves each real cable once: without repeats, loops, placeholders and unlinked devices. Each
/// thing that goes gets a remark.
void cleanPlan(CablePlan& plan);

}  // namespace weft
