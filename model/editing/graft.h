#pragma once

#include <set>

#include "model/design/scenario.h"

namespace weft {

/// Replaces some networks of a drawn or imported design by those of the sized design `fresh`. Each
/// group and bundle takes over the id and name of its like in the drawing, so what refers to them
/// stays. Hosts that the drawing lacks, such as storage nodes, come only with `withHosts`.
void graftNetworks(Scenario& scenario, const Design& fresh, const std::set<Network>& networks,
                   const std::set<Network>& withHosts);

/// Links each group that has no out-of-band link to the switches that have the most room for it.
void manageTheUnmanaged(Scenario& scenario);

}  // namespace weft
