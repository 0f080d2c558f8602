#pragma once

#include "model/physical/bom/inventory.h"

namespace weft {

/// With the findings of every check, and their waivers. Throws InputError past a limit, and
/// Cancelled.
Inventory takeInventory(const Scenario& scenario, const CancelToken& cancel = {});

}  // namespace weft
