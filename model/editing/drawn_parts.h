#pragma once

#include "model/editing/drawn_request.h"

/// Other parts in a drawn or imported design that keeps its groups and bundles. Ports are not
/// checked. All throw InputError.
namespace weft {

/// After groups have changed their parts: links between switches keep their bandwidth, in more
/// links where they must be slower, and no link asks for a speed or a cage that has gone.
void followParts(Scenario& scenario, const Design& before);

/// False, with the design half changed, where the new server needs other wiring.
bool changeServers(Scenario& scenario, const DrawnRequest& request);

/// Those of the compute network.
void changeSwitches(Scenario& scenario, const DrawnRequest& request);
/// Returns a sentence for each group that the vendor has no match for.
QStringList changeSideSwitches(Scenario& scenario, const DrawnRequest& request);

}  // namespace weft
