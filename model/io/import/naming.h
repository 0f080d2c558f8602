#pragma once

#include "model/design/imported_names.h"
#include "model/io/import/grouping.h"

namespace weft {

/// What the plan calls the devices and ports of the design that was made from it.
ImportedNames namesIn(const CablePlan& plan, const Grouping& grouping);

}  // namespace weft
