#pragma once

#include "model/design/scenario.h"

/// A size that is typed for a drawing which has compute switches, but no servers yet.
namespace weft {

bool awaitsServers(const Design& design);

/// Draws the servers of the settings, and links them to the switches of each network. A network
/// that cannot take them is sized anew. Returns sentences that say so. Throws InputError.
QStringList addServersToDrawing(Scenario& scenario);

}  // namespace weft
