#pragma once

#include "model/design/scenario.h"
#include "model/physical/fabric/fabric.h"

/// Edits that change which groups and bundles a design has. They throw InputError with the reason.
namespace weft {

/// Whether the part is a device with ports.
inline bool canBeDrawn(const Part& part) {
  return part.kind == PartKind::Server || part.kind == PartKind::Switch ||
         part.kind == PartKind::Storage || part.kind == PartKind::ConsoleServer;
}
/// A server is always a server, and a switch with copper ports always out-of-band, whatever is
/// asked.
std::pair<Role, Network> placeFor(const Part& part, Role role, Network network);
/// Adds a group of the part where placeFor() says, and the part to the catalog if it is new there.
ItemId addGroup(Scenario& scenario, const Part& part, Role role, Network network, int count = 1);

/// The bundle that an architect would most likely mean between two groups, in either order.
Bundle proposeBundle(const Fabric& fabric, const ItemId& first, const ItemId& second);
Bundle proposeBundle(const Scenario& scenario, const ItemId& first, const ItemId& second);
/// As in "Full mesh: 512 × 400G. Ports taken: 32 on each of leaf, 64 on each of spine."
QString describeBundle(const Scenario& scenario, const Bundle& bundle);
ItemId addBundle(Scenario& scenario, Bundle bundle);
/// Links a drawn out-of-band pair that shares its devices and that nothing joins yet, so that one
/// way in reaches them all. addBundle() does it too.
void joinManagementPair(Scenario& scenario, const ItemId& group);

/// `stem`, or the first of stem2, stem3 and so on that no group has.
QString unusedName(const Design& design, const QString& stem);

/// Removes groups with their bundles, bundles and notes.
void removeItems(Scenario& scenario, const std::vector<ItemId>& ids);

}  // namespace weft
