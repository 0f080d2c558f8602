#pragma once

#include "model/design/scenario.h"
#include "model/io/import/grouping.h"

namespace weft {

/// Gives the scenario's design the file's halls, racks and lengths, if its racks are named as Weft
/// names them. What cannot be kept gets a remark. With `keepsRoomDistance`, that setting stays.
void adoptFloor(Scenario& scenario, CablePlan& plan, const std::vector<std::vector<int>>& members,
                bool keepsRoomDistance);

}  // namespace weft
