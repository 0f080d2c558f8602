#pragma once

#include "model/core/money.h"
#include "model/core/network.h"
#include "model/core/quantity.h"

namespace weft {

/// The one rule for a switch that no reseller lists, whoever makes it: a listed switch of its
/// class, scaled by throughput. docs/catalog.md gives the listings.
Money estimatedSwitchPrice(Transport transport, BitRate throughput, bool hasDeepBuffers = false);

}  // namespace weft
