#pragma once

#include <vector>

#include "simengine/network/router.h"

namespace weft {

/// One way between two NICs.
struct Path {
  std::vector<int> links;  ///< directed, in order
  double share = 1;        ///< of the connection's bytes
};

/// A traffic matrix on its paths. Transfer i of the problem is flow i.
struct RoutedTraffic {
  struct Flow {
    int fromNic = -1;  ///< -1 inside a scale-up domain
    int toNic = -1;
    Route route;
    Seconds roundTrip;
    std::vector<Path> paths;  ///< one for each queue pair; none if it is sprayed
  };

  FlowProblem problem{{}};
  std::vector<Flow> flows;
};

}  // namespace weft
