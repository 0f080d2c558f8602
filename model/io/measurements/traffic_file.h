#pragma once

#include <vector>

#include <QString>

#include "model/core/quantity.h"

namespace weft {

/// One row of a traffic matrix.
struct TrafficFlow {
  int from = 0;  ///< GPUs, counted from 0 server by server
  int to = 0;
  Bytes size;
  Seconds start;
  int spine = -1;  ///< pins its path to this one of the compute network's spines

  [[nodiscard]] bool isPinned() const { return spine >= 0; }
};

/// How many there are for a traffic file to name.
struct TrafficBounds {
  int gpus = 0;
  int spines = 0;
};

/// Reads a CSV or XLSX table with the columns src, dst and bytes, and perhaps start_us and spine.
/// Throws InputError, which names the line.
std::vector<TrafficFlow> readTrafficFile(const QString& path, TrafficBounds bounds);

}  // namespace weft
