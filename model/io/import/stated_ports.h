#pragma once

#include "model/design/scenario.h"

namespace weft {

/// Which links share a cage decides the cables and modules. Where the imported names of a group's
/// ports say other than taking them in order would, this lists the group's links with their ports.
void keepSharedCages(Scenario& scenario);

}  // namespace weft
