#pragma once

#include "model/catalog/catalog.h"
#include "model/io/readers/cable_plan.h"

namespace weft {

/// Gives every device a role and a network, and every cable a network and a speed: from the file
/// where it says, else from names, else from the wiring. Each guess gets a remark.
void completePlan(CablePlan& plan, const Catalog& catalog, BitRate usualRate);

/// The server or switch that a file means by `model`, or null.
const Part* partForModel(const Catalog& catalog, const QString& model);

}  // namespace weft
