#pragma once

#include "model/design/scenario.h"
#include "simengine/collectives/collective.h"
#include "simengine/collectives/traffic.h"
#include "views/results/section.h"

namespace weft {

QString opTitle(Op op);
QString algorithmTitle(Algorithm algorithm);
QString trafficPatternTitle(TrafficPattern pattern);

/// As in "leaf-6 → spine-3" or "PCIe from NIC 2 of server-1".
QString resourceName(const ResourceId& id);
QString resourceName(const Cluster& cluster, int resource);

/// Says that results follow failures in force. Empty if there are none.
QString failuresNote(const Scenario& scenario);
/// How many those are, for programs.
Metric failuresMetric(const Scenario& scenario);
/// Adds both.
void addFailuresNote(Section& section, const Scenario& scenario);

}  // namespace weft
