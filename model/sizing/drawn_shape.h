#pragma once

#include <map>

#include "model/core/settings/fabric_settings.h"
#include "model/design/scenario.h"

/// Sizing in reverse: what a drawn or imported design embodies.
namespace weft {

/// Whether the design has servers and does not follow the requirements.
bool isDrawing(const Design& design);

/// The group with the most devices of that role in the network; null if there is none. Console
/// servers do not count as switches.
const Group* mainGroup(const Design& design, const Catalog& catalog, Network network, Role role);

/// The compute network, read off the links that its bundles ask for.
struct DrawnShape {
  int gpus = 0;
  int servers = 0;  ///< a rack-scale system is one
  int spines = 0;
  int tiers = 0;    ///< of switches that have links; the fields below need at least one
  int fabrics = 0;  ///< sets of switches that no link joins
  int planes = 1;
  Wiring wiring = Wiring::Rail;
  int railsPerLeaf = 1;
  int serversPerLeaf = 0;  ///< on the fullest; zero where a rack needs several sets of leaves
  BitRate serverRate;
  BitRate uplinkRate;
  /// Of the worst leaf, and of the worst spine. Empty without links that lead on from them.
  std::optional<double> oversubscription;
  std::optional<double> coreOversubscription;
  std::map<ItemId, BitRate> downOfLeaves;  ///< by group, on its fullest leaf
  /// One group in each tier, whose devices have equal links, and only to the next tier.
  bool isRegular = true;
};

DrawnShape shapeOf(const Design& design, const Catalog& catalog);

/// The settings that the drawing decides, with the values that it has; stored values of these may
/// be older than an edit by hand. Empty unless isDrawing(). It walks every compute link.
Settings requirementsOfDrawing(const Scenario& scenario);

}  // namespace weft
