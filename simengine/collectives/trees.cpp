#include <algorithm>
#include <cmath>
#include <vector>

#include "simengine/collectives/constants.h"
#include "simengine/collectives/nccl_model.h"
#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// In the first tree, odd nodes are leaves and node 0 is the root. Returns -1 for the root.
int parentInFirstTree(int node, int nodes) {
  if (node == 0) return -1;
  const int bit = node & -node;
  const int parent = (node ^ bit) | (bit << 1);
  return parent < nodes ? parent : node ^ bit;
}

/// The second tree is the first one mirrored, or shifted by one for an odd count, so that a node
/// has children in only one of them.
int parentInTree(int node, int nodes, bool isSecond) {
  if (!isSecond) return parentInFirstTree(node, nodes);
  const bool isMirrored = nodes % 2 == 0;
  const int parent =
      parentInFirstTree(isMirrored ? nodes - 1 - node : (node + nodes - 1) % nodes, nodes);
  if (parent < 0) return -1;
  return isMirrored ? nodes - 1 - parent : (parent + 1) % nodes;
}

/// From a leaf to the root, given each node's hop to its parent.
Seconds longestClimb(const std::vector<Seconds>& hops, bool isSecond) {
  const int nodes = countOf(hops);
  Seconds longest;
  for (int leaf = 0; leaf < nodes; ++leaf) {
    Seconds climb;
    for (int node = leaf; node >= 0; node = parentInTree(node, nodes, isSecond))
      climb += hops[node];
    longest = std::max(longest, climb);
  }
  return longest;
}

}  // namespace

/// A GPU sends its whole buffer to the NVSwitch, and then its share of the result. A group of more
/// than eight keeps the bus bandwidth of eight.
void ScheduleWriter::addSwitchReduction(double efficiency) {
  constexpr int measuredGpus = 8;
  const GpuInterconnect& links = group_.interconnect();
  const double gain = links.rackScaleGpus > 0 ? fitted_.rackNvlsGain : 1;
  addLocalTraffic([&](int gpus) {
    const int like = std::min(gpus, measuredGpus);
    return (1 + 1.0 / like) * busFactor(Op::AllReduce, gpus) / busFactor(Op::AllReduce, like) /
           (links.nvlsEfficiency * efficiency * gain);
  });
}

/// In one node. A GPU sends its share once and the NVSwitch copies it to all, or the reverse.
Delay ScheduleWriter::addMulticast() {
  const double whole = 1 / group_.interconnect().nvlsEfficiency;
  const double own = whole / group_.ranks();
  const bool gathers = collective_.op == Op::AllGather;
  begin(collective_.size);
  for (const int gpu : collective_.gpus) {
    router_.addResource(cluster_.scaleUpOut(gpu), gathers ? own : whole);
    router_.addResource(cluster_.scaleUpIn(gpu), gathers ? whole : own);
  }
  return {ccl::nvlsLatency};
}

/// Double binary trees of nodes. Inside a node, GPUs form a chain or use NVLS.
Delay ScheduleWriter::addTree() {
  const int nodes = group_.nodeCount();
  const int channels = group_.channels();
  const bool isNvls = schedule_.algorithm == Algorithm::Nvls;
  const int passes = collective_.op == Op::AllReduce ? 2 : 1;
  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  Seconds slowestClimb;
  std::vector<Seconds> hops(nodes);
  for (int channel = 0; channel < channels; ++channel) {
    begin(collective_.size / channels);
    if (isNvls) {
      addSwitchReduction(nodes > 1 ? fitted_.nvlsTreeEfficiency : 1);
    } else {
      addLocalTraffic([&](int /*gpus*/) { return passes / ccl::treeShare; });
    }
    if (nodes == 1) break;
    if (!isNvls)
      writer_.limitRate(mostTreeRate(group_, schedule_.protocol) / traits.payload /
                        (passes * channels));
    const bool isSecond = channel / group_.rails() % 2 == 1;
    for (int node = 0; node < nodes; ++node) {
      const int parent = parentInTree(node, nodes, isSecond);
      hops[node] = {};
      if (parent < 0) continue;
      const int lower = group_.nic(node, channel);
      const int upper = group_.nic(parent, channel);
      const Route route = router_.connect(upper, lower, channel);
      if (passes == 2) router_.connect(lower, upper, channel);
      limitByWindow(ChannelUse::Collective, route);
      hops[node] = route.latency;
    }
    // The first rail's two trees stand for those of the others.
    if (channel == 0 || channel == group_.rails())
      slowestClimb = std::max(slowestClimb, longestClimb(hops, isSecond));
  }

  const Seconds local =
      isNvls ? ccl::nvlsLatency
             : traits.launch + traits.treeLocalHop * (passes * (group_.mostLocalRanks() - 1));
  if (nodes == 1) return {local};
  const double levels = std::log2(nodes);
  return {.fixed = local + fitted_.proxyStart +
                   ((traits.treeNetworkHop + hostLatency) * levels + slowestClimb) * passes,
          .fill = fitted_.fillPerTreeLevel * ((1 + levels) * passes / 2)};
}

/// Each rail reduces its share of the buffer in the switches, or has them copy it.
Delay ScheduleWriter::addSharp() {
  const int nodes = group_.nodeCount();
  if (nodes == 1) return addRing();
  const bool isAllReduce = collective_.op == Op::AllReduce;
  const bool isAllGather = collective_.op == Op::AllGather;
  const double oneNode = 1.0 / nodes;
  router_.setHostEfficiency(isAllGather ? 1 : fitted_.sharpEfficiency);
  Seconds slowest;
  std::vector<int> nics(nodes);
  for (int rail = 0; rail < group_.rails(); ++rail) {
    begin(collective_.size / group_.rails());
    if (isAllReduce && group_.hasNvls() && cluster_.library.usesNvls) {
      addSwitchReduction(fitted_.nvlsTreeEfficiency);
    } else {
      addLocalTraffic([&](int gpus) { return (isAllReduce ? 2 : 1) * (gpus - 1.0) / gpus; });
    }
    for (int node = 0; node < nodes; ++node) nics[node] = group_.nic(node, rail);
    const Route route = router_.connectInNetwork(nics, isAllGather ? oneNode : 1,
                                                 collective_.op == Op::ReduceScatter ? oneNode : 1);
    limitByWindow(ChannelUse::Collective, route, group_.channels() / group_.rails());
    slowest = std::max(slowest, route.latency);
  }
  return {.fixed = ccl::nvlsLatency + fitted_.proxyStart + hostLatency + slowest,
          .fill = fitted_.fillPerTreeLevel * 2};
}

}  // namespace weft
