#pragma once

#include "model/editing/drawn_request.h"

/// What sizing has to do for a drawn or imported design.
namespace weft {

using Networks = std::set<Network>;

Networks networksIn(const Settings& settings);

/// The networks that only sizing can give what is asked for.
Networks networksToSize(const DrawnRequest& request);

/// A sized design to take `networks` from, as like the drawing as the request allows. Throws
/// InputError.
Design sizeLike(Scenario& drawn, const Networks& networks, const DrawnRequest& request);

}  // namespace weft
