#pragma once

#include "model/project/scenario.h"

/// Edits that change which groups and bundles a design has. They throw InputError with the reason.
namespace weft {

/// Adds a group of the part, and the part to the project's catalog if it is new there. A server is
/// always a server, and a switch with copper ports always out-of-band, whatever is asked.
ItemId addGroup(Scenario& scenario, const Part& part, Role role, Network network, int count = 1);

/// The bundle that an architect would most likely mean between two groups, in either order.
Bundle proposeBundle(const Scenario& scenario, const ItemId& first, const ItemId& second);
ItemId addBundle(Scenario& scenario, Bundle bundle);

/// Removing a group removes its bundles too.
void removeItems(Scenario& scenario, const std::vector<ItemId>& ids);

}  // namespace weft
