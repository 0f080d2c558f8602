#pragma once

#include "model/design/finding.h"
#include "simengine/transport/transport_config.h"

namespace weft {

/// Whether the library's bytes in flight fill the longest path, with the tuning that makes them.
void checkDistance(const Cluster& cluster, const TransportConfig& config, Findings& findings);

/// Gives each group at an end of a link between rooms the cheapest switch of the catalog that has
/// as many ports and a deeper buffer. Empty if some group has no such switch.
std::function<void(Scenario&)> deepBufferFix(const Cluster& cluster, const Facility& facility);

}  // namespace weft
