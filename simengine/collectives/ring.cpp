#include <algorithm>

#include "simengine/collectives/constants.h"
#include "simengine/collectives/schedules.h"

namespace weft {

/// A ring moves at the pace of its slowest hop, so each channel is one transfer over all its hops.
Delay ScheduleWriter::addRing() {
  const int ranks = group_.ranks();
  const int nodes = group_.nodeCount();
  const int channels = group_.channels();
  const double factor = busFactor(collective_.op, ranks);
  const bool isChain = collective_.op == Op::Broadcast;
  const bool isRelay = schedule_.protocol == Protocol::Simple && !group_.interconnect().isMesh;
  Seconds slowestLap;
  for (int channel = 0; channel < channels; ++channel) {
    begin(collective_.size * factor / channels);
    // Channels enter a node at each GPU in turn, so each is spared its share of the local hops.
    addLocalTraffic([&](int gpus) {
      return nodes == 1 ? 1 : (gpus - 1.0) / gpus / (isRelay ? ccl::relayEfficiency : 1);
    });
    Seconds lap;
    for (int node = 0; node < (isChain || nodes == 1 ? nodes - 1 : nodes); ++node) {
      lap +=
          router_
              .connect(group_.nic(node, channel), group_.nic((node + 1) % nodes, channel), channel)
              .latency;
    }
    slowestLap = std::max(slowestLap, lap);
  }
  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  const int steps = (collective_.op == Op::AllReduce ? 2 : 1) * (ranks - 1);
  if (nodes == 1) return {traits.launch + traits.ringLocalHop * steps};
  // A chunk makes n - 1 hops in each pass, which is the bus factor in laps of n hops.
  const Seconds onTheWay = slowestLap * factor;
  if (isChain) {
    return {traits.launch + ccl::proxyStart + onTheWay + traits.ringLocalHop * (ranks - nodes) +
            traits.ringNetworkHop * (nodes - 1)};
  }
  return {traits.launch + ccl::proxyStart, traits.ringStep * steps + onTheWay,
          traits.ringSharpness};
}

}  // namespace weft
