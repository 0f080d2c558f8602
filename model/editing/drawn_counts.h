#pragma once

#include "model/design/scenario.h"

/// Changes to the counts of a drawn or imported design that keep its groups. Those that return a
/// flag return false where its shape does not allow the change, and may have half made it.
namespace weft {

/// After groups have changed their counts: new devices get listed links like the old ones, and
/// those of devices that have gone are dropped.
void followCounts(Design& design, const Design& before);

/// Resizes the largest group of servers, and adds or takes away the pods around it. Ports are not
/// checked.
bool resizeServers(Scenario& scenario, int gpus);

struct UplinkWish {
  double oversubscription = 1;
  std::optional<int> spines;
  std::optional<BitRate> rate;
};

/// Lays the uplinks of a two-tier fabric anew. Spines are added only where they lack the ports, and
/// taken away only where none has to take more links than before.
bool layUplinks(Scenario& scenario, const UplinkWish& wish);

}  // namespace weft
