#pragma once

#include "model/core/cancel.h"
#include "model/design/finding.h"
#include "model/design/scenario.h"
#include "model/physical/bom/bom.h"
#include "model/physical/fabric/counts.h"

namespace weft {

/// All that follows from a scenario without simulating.
struct Inventory {
  Fabric fabric;  ///< its catalog has selling prices, in the project's currency
  Counts counts;
  std::vector<GroupUsage> usage;
  Facility facility;
  Cabling cabling;
  Bom bom;
  Findings findings;
};

/// All but the findings of the checks: takeInventory() adds those. Throws InputError past a limit,
/// and Cancelled.
Inventory uncheckedInventory(const Scenario& scenario, const CancelToken& cancel = {});

}  // namespace weft
