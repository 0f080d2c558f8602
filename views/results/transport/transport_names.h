#pragma once

#include "model/core/value.h"
#include "simengine/analysis/transport/transport_analysis.h"

namespace weft {

QString schemeTitle(Scheme scheme);
QString countedTrafficTitle(CountedTraffic traffic);
/// As in "Storage queue, priority 4".
QString queueHeading(PortQueue queue, const TransportConfig& config);

QString portCounterTitle(PortCounter counter);
Value portCounterValue(PortCounter counter, double value);
/// What mlx5 NICs and SONiC switches call it; empty where they have none.
QString nicCounterName(PortCounter counter, int priority);
QString switchCounterName(PortCounter counter, int priority);

}  // namespace weft
