#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "simengine/collectives/collective.h"
#include "simengine/network/link_loads.h"
#include "simengine/network/router.h"

namespace weft {

/// Traffic that goes on beside whatever is being timed, at its rate unless it is held back.
struct Stream {
  double rate = 0;  ///< on average
  std::vector<Share> footprint;
  double duty = 1;  ///< the share of the time in which it sends; those of one burst have the same
};
using Streams = std::vector<Stream>;

/// A time in which one kind of a neighbour's traffic is on the wire.
struct Burst {
  double duty = 0;
  Streams streams;  ///< all that is sent meanwhile, the steady traffic too

  /// Jobs drift past each other, so work meets a burst in `duty` of all cases. This is what it
  /// loses in expectation, given its time between the bursts and during this one.
  [[nodiscard]] Seconds delay(Seconds between, Seconds during) const;
};

struct BurstyTraffic {
  Streams steady;
  std::vector<Burst> bursts;

  /// Each burst costs a run, so all but the few largest count as steady.
  static BurstyTraffic of(Streams streams);
};

/// What the bursts add, in expectation, to collectives that take `between` beside steady traffic.
Seconds delayInBursts(Router& router, const RoutingOptions& options,
                      const std::vector<Collective>& collectives, Seconds between,
                      const BurstyTraffic& traffic, const CancelToken& cancel);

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
/// The servers of these GPUs move `total` to or from storage through their first NICs, as far as
/// the switches that storage nodes are linked to. Where none is, storage is taken to be spread over
/// the fabric, so each server's stream crosses half the cluster.
Streams storageStreams(Router& router, const RoutingOptions& options, const std::vector<int>& gpus,
                       ByteRate total, bool isWrite);

}  // namespace weft
