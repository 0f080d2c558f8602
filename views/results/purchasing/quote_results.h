#pragma once

#include "model/physical/bom/inventory.h"
#include "views/results/section.h"

namespace weft {

/// The bill as it is quoted: by network, with a part's rooms and lengths in one row, and then each
/// room's cost. Without `showsBuying`, nothing in it holds a buying price or the margin.
Section quoteSection(const Inventory& inventory, bool showsBuying);

}  // namespace weft
