#pragma once

#include <vector>

#include <QString>

#include "model/core/quantity.h"
#include "model/io/sheets/reading.h"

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
/// A matrix without one of its flows is another, so a bad row throws InputError.
std::vector<TrafficFlow> readTrafficFile(const QString& path, TrafficBounds bounds,
                                         const FileReading& reading = {});

}  // namespace weft
