#pragma once

#include "simengine/collectives/traffic.h"

namespace weft {

/// Reads a CSV or XLSX table with the columns src, dst and bytes, and perhaps start_us and spine.
/// Throws InputError, which names the line.
std::vector<TrafficFlow> readTrafficFile(const QString& path, const Cluster& cluster);

}  // namespace weft
