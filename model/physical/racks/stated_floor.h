#pragma once

#include "model/physical/racks/packing.h"

namespace weft {

/// Stands each device where its imported file had it. Racks of later ones follow in further rows.
void placeAsStated(Floor& floor, const Fabric& fabric);

/// Gives links the lengths that the file had, unless an end has been moved since.
void measureAsStated(Facility& facility, const Fabric& fabric);

}  // namespace weft
