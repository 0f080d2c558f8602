#pragma once

#include "model/sizing/sizing.h"

namespace weft {

/// Adds switches that reach the management port of every device in the design, and joins them.
void addOutOfBandNetwork(Design& design, Catalog& catalog);

}  // namespace weft
