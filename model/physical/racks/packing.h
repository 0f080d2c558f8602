#pragma once

#include "model/physical/racks/facility.h"

namespace weft {

struct PackedRack {
  int room = 0;
  int row = 0;
  int column = 0;
  std::vector<int> devices;
};

struct Floor {
  int rooms = 0;
  bool hasCoreRoom = false;  ///< the last room, for what is in no hall
  std::vector<PackedRack> racks;
  std::vector<int> lowestUnitOf;  ///< by device; empty unless an imported file gave them
};

/// Fills racks with servers in order, stands each switch amid the devices that it serves, and lays
/// the racks in rows. Only a device that is too large for any rack breaks a limit.
Floor packFloor(const Fabric& fabric, const Settings& settings);

}  // namespace weft
