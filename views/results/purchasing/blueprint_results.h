#pragma once

#include "model/catalog/blueprint.h"
#include "views/results/section.h"

namespace weft {

/// A row's id is its index in `all`.
Table blueprintTable(const std::vector<Blueprint>& all);
Table blueprintSettingsTable(const Blueprint& blueprint);
/// Its row of the list, its source and its settings.
Section blueprintDetails(const Blueprint& blueprint);

}  // namespace weft
