#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "simengine/network/link_loads.h"
#include "simengine/network/router.h"

namespace weft {

/// Traffic that goes on beside whatever is being timed, at its average rate unless it is held back.
struct Stream {
  double rate = 0;
  std::vector<Share> footprint;
};
using Streams = std::vector<Stream>;

/// Lays another workload's traffic, under the routing that is being tried. It may be empty.
using Neighbour = std::function<Streams(Router&, const RoutingOptions&)>;

void append(Streams& streams, const Streams& more);
void addStreams(FlowProblem& problem, const Streams& streams);

/// What the streams put on each link in that time. `router` laid them, under `options`.
LinkLoads loadsOf(const Streams& streams, Seconds duration, const Router& router,
                  const RoutingOptions& options);

/// Each of the GPUs sends to another, drawn by the seed, as fast as it can.
Streams busyStreams(Router& router, const RoutingOptions& options, std::vector<int> gpus,
                    std::uint64_t seed);
/// The servers of these GPUs move `total` to or from storage through their first NICs. Storage is
/// taken to be spread over the fabric, so each server's stream crosses half the cluster.
Streams storageStreams(Router& router, const RoutingOptions& options, const std::vector<int>& gpus,
                       ByteRate total, bool isWrite);

}  // namespace weft
