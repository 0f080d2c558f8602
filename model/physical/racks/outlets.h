#pragma once

#include "model/catalog/catalog.h"
#include "model/sizing/rack_limits.h"

namespace weft {

/// The cords that the part takes: as its maker says, or else a redundant pair for each 3.6 kW.
/// None for what hangs on the busbar of a rack-scale system.
int powerCordsOf(const Part& part);

/// The PDU that is bought for the feed; null if the catalog has none that carries it.
const Part* pduFor(const Catalog& catalog, const Feed& feed);

/// On two sides, each with half the cords. Zero where the PDU's outlets are not known.
int pdusForCords(const Part* pdu, int cords);

}  // namespace weft
