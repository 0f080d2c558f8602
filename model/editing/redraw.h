#pragma once

#include "model/editing/drawn_request.h"

/// Requirements applied to a drawn or imported design, which stays one. docs/sizing.md states the
/// rules. Both throw InputError.
namespace weft {

/// Changes parts and counts in place where the ports allow, and otherwise sizes anew the networks
/// that cannot take the request. Returns sentences that say what was changed, rebuilt or lost.
QStringList redraw(Scenario& scenario, const DrawnRequest& request);

/// Sizes one network of the drawing anew for its servers.
void redrawNetwork(Scenario& scenario, Network network);

}  // namespace weft
