#pragma once

#include "views/diagram/arrangement.h"

namespace weft {

/// As in "Pod" or "Hall".
QString blockTitle(const Block& block);

/// Whether the block is a room, or parts what holds it into several.
bool makesZones(const Block& block, int instances);

/// How much of a row so many devices claim. A few stay visible beside thousands.
double claimOf(double devices);

/// Shares the width from `left` to `right` among the blocks' instances, from the outside in. Gives
/// cells to the groups with these indices, and adds a frame for each block that repeats.
void placeInBlocks(const Design& design, const std::vector<int>& groups, double left, double right,
                   Arrangement& arrangement);

}  // namespace weft
