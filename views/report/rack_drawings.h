#pragma once

#include "model/physical/bom/inventory.h"
#include "views/drawing/drawing.h"

namespace weft::report {

inline constexpr int mostRoomsDrawn = 6;

/// The first rooms from above, each rack coloured by its share of the limit.
Drawing floorPlan(const Facility& facility);

struct Elevations {
  Drawing drawing;
  int layoutsShown = 0;
  int layouts = 0;
};
/// The commonest layouts of a rack, from the front.
Elevations rackElevations(const Inventory& inventory);

}  // namespace weft::report
