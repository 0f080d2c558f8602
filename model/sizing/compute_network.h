#pragma once

#include "model/sizing/sizing.h"

namespace weft {

/// Adds the servers and the Clos fabric between them.
void addComputeNetwork(Design& design, const Settings& requirements, Catalog& catalog);

}  // namespace weft
