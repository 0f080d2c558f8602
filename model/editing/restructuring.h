#pragma once

#include "model/design/scenario.h"
#include "model/physical/fabric/fabric.h"

/// Edits that turn groups into single devices or into repeated blocks, and edits to single links.
/// `fabric` is the scenario's own expansion. They throw InputError with the reason.
namespace weft {

inline constexpr int mostDevicesToBreakUp = 512;

/// Makes a group of each device. Every link keeps its two ports, so no figure changes.
std::vector<ItemId> breakUp(Scenario& scenario, const Fabric& fabric, const ItemId& group);

/// Makes the groups one block, such as a pod, that is there `times` times. If they are such a
/// block already, changes how often. Bundles between them repeat with it.
void repeatGroups(Scenario& scenario, const std::vector<ItemId>& groups, int times);

/// Adds one link between two devices. Returns its bundle.
ItemId addLink(Scenario& scenario, const Fabric& fabric, int firstDevice, int secondDevice);
void removeLink(Scenario& scenario, const Fabric& fabric, int link);

}  // namespace weft
