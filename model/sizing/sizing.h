#pragma once

#include "model/catalog/catalog.h"
#include "model/core/settings/settings.h"
#include "model/design/design.h"

namespace weft {

/// The ids that sizing gives, the same at every size. Projects store them.
namespace sized {
inline const ItemId rack{"rack"};  ///< the hosts of one rack-scale system
inline const ItemId pod{"pod"};    ///< servers that share leaves
inline const ItemId zone{"zone"};  ///< pods that share spines, in three tiers
inline const ItemId hall{"hall"};  ///< a room with servers; what is in no hall is in the core room
inline const ItemId storageNodes{"storage.nodes"};
inline const ItemId fabricManagers{"compute.fabric-managers"};
inline const ItemId servers{"compute.servers"};
inline const ItemId leaves{"compute.leaves"};
inline const ItemId spines{"compute.spines"};
inline const ItemId cores{"compute.cores"};
inline const ItemId serverLinks{"compute.server-links"};
inline const ItemId peerLinks{"compute.peer-links"};
inline const ItemId uplinks{"compute.uplinks"};
inline const ItemId coreLinks{"compute.core-links"};
}  // namespace sized

/// The trays of a rack-scale system, for its tray; one for any other server.
inline int hostsPerServer(const Part& host) {
  return host.server && host.server->rack ? host.server->rack->hosts : 1;
}

/// An ordinary Design that meets the requirements. Generic parts that it needs are added to the
/// catalog. Throws InputError where the requirements cannot be built.
Design sizeDesign(const Settings& requirements, Catalog& catalog);

/// The same design at a later phase of its growth, when it has so many hosts.
Design sizePhase(const Settings& requirements, Catalog& catalog, int hosts);

/// Why a group or a bundle has its count.
struct Reason {
  ItemId subject;
  QString text;
};

/// The reasons of sizeDesign(), in the order in which it decides. They know nothing of hand edits.
std::vector<Reason> explainSizing(const Settings& requirements, Catalog catalog);

/// Whether a part of a sized design has changed in what sizing reads of it.
bool needsSizingAgain(const Design& design, const Catalog& before, const Catalog& after);

/// Replaces `design` by `fresh`, keeping what was added, pinned or deleted by hand. Returns a
/// sentence for each hand edit that no longer has a place.
QStringList keepHandEdits(Design& design, Design fresh);

}  // namespace weft
