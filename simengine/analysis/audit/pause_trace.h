#pragma once

#include <vector>

#include "model/io/measurements/counters.h"
#include "model/io/readers/cable_plan.h"

namespace weft {

/// Where a counter's port is in a plan. Each is -1 where the plan has no such name.
struct CounterPlace {
  int device = -1;
  int link = -1;
  int peer = -1;
};

/// Parallel to the series.
std::vector<CounterPlace> placeCounters(const Counters& counters, const CablePlan& plan);

struct PauseOrigin {
  enum class Kind {
    SlowNic,
    FullQueue,       ///< that nothing pauses
    UnpausedSwitch,  ///< whose full queue is not among the counters
    Unknown          ///< every sender is paused too, and this one sends most
  };

  Kind kind = Kind::Unknown;
  QString device;
  QString port;
  int link = -1;
  int devicesPaused = 0;
  QStringList furthestPath;  ///< devices, from this one; empty if unknown or if none is paused
};

/// Follows pauses against the direction in which they spread, to a NIC that sends them or to a
/// queue that fills without being paused itself. Only the `active` series count. The origin that
/// reaches furthest comes first.
std::vector<PauseOrigin> tracePauses(const Counters& counters, const std::vector<int>& active,
                                     const CablePlan& plan,
                                     const std::vector<CounterPlace>& places);

}  // namespace weft
