#pragma once

#include <vector>

#include "model/physical/fabric/fabric.h"
#include "simengine/network/fault_mask.h"

namespace weft {

/// The servers, storage nodes and switches that the out-of-band network does not reach while all
/// other networks are down. A device that has itself failed is not among them.
std::vector<int> devicesWithoutOutOfBand(const Fabric& fabric, const FaultMask& faults = {});

}  // namespace weft
