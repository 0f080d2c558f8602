#pragma once

#include "model/io/readers/cable_plan.h"
#include "model/physical/bom/inventory.h"

namespace weft {

/// The fabric as a completed plan, with its devices and links in the same order.
CablePlan planOf(const Scenario& scenario, const Inventory& inventory);

/// A cable sheet that imports as the same plan.
QByteArray cableSheetCsv(const CablePlan& plan);

}  // namespace weft
