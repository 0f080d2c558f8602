#pragma once

#include "model/design/scenario.h"
#include "model/io/import/grouping.h"

namespace weft {

/// Gives each group a part with ports for all its links: the model that the file names, or else a
/// generic one, which is added to the scenario's catalog and gets a remark. Throws InputError.
void fitParts(Grouping& grouping, CablePlan& plan, Scenario& scenario);

}  // namespace weft
