#pragma once

#include <array>

#include "model/catalog/catalog.h"
#include "model/design/design.h"

namespace weft {

/// Which of a group's ports a network's links take: out-of-band reaches others by management port.
PortUse portUseFor(const Group& group, Network network);

/// The same for the lower and the upper end of a bundle. Links to a console server are serial.
std::array<PortUse, 2> portUsesOf(const Design& design, const Catalog& catalog,
                                  const Bundle& bundle);

/// The bundle's own speed, or else the fastest that both ends run. Nothing if an end cannot run it.
std::optional<BitRate> linkRate(const Design& design, const Catalog& catalog, const Bundle& bundle);

}  // namespace weft
