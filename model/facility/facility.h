#pragma once

#include "model/fabric/fabric.h"
#include "model/settings/settings.h"

namespace weft {

struct Rack {
  int room = 0;
  int row = 0;
  int column = 0;
  int unitsUsed = 0;
  Watts load;
};

struct RackSlot {
  int rack = 0;
  int lowestUnit = 0;
};

/// Where every device stands, and so how long every link is. The canvas has no say in it.
struct Facility {
  int rooms = 0;
  std::vector<Rack> racks;
  std::vector<RackSlot> slotOfDevice;
  std::vector<Metres> lengthOfLink;  ///< with slack, rounded up to a length that is sold
};

Facility layOutFacility(const Fabric& fabric, const Settings& settings);

}  // namespace weft
