#include <algorithm>
#include <cmath>

#include "simengine/collectives/constants.h"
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

}  // namespace

/// A GPU sends its whole buffer to the NVSwitch, and then its share of the result.
void ScheduleWriter::addSwitchReduction(double efficiency) {
  addLocalTraffic([&](int gpus) {
    return (1 + 1.0 / gpus) / (group_.interconnect().nvlsEfficiency * efficiency);
  });
}

/// Double binary trees of nodes. Inside a node, GPUs form a chain or use NVLS.
Delay ScheduleWriter::addTree() {
  const int nodes = group_.nodeCount();
  const int channels = group_.channels();
  const bool isNvls = schedule_.algorithm == Algorithm::Nvls;
  const int passes = collective_.op == Op::AllReduce ? 2 : 1;
  const double efficiency = !isNvls ? ccl::treeEfficiency : nodes > 1 ? ccl::nvlsTreeEfficiency : 1;
  router_.setHostEfficiency(efficiency);
  Seconds slowestHop;
  for (int channel = 0; channel < channels; ++channel) {
    begin(collective_.size / channels);
    if (isNvls) {
      addSwitchReduction(efficiency);
    } else {
      addLocalTraffic([&](int gpus) { return passes * (gpus - 1.0) / gpus / efficiency; });
    }
    for (int node = 0; node < nodes && nodes > 1; ++node) {
      const int parent = parentInTree(node, nodes, channel >= group_.rails());
      if (parent < 0) continue;
      const int lower = group_.nic(node, channel);
      const int upper = group_.nic(parent, channel);
      slowestHop = std::max(slowestHop, router_.connect(upper, lower, channel).latency);
      if (passes == 2) router_.connect(lower, upper, channel);
    }
  }
  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  const Seconds local =
      isNvls ? ccl::nvlsLatency
             : traits.launch + traits.treeLocalHop * (passes * (group_.mostLocalRanks() - 1));
  if (nodes == 1) return {local};
  const double levels = std::log2(nodes);
  return {.fixed = local + ccl::proxyStart +
                   (traits.treeNetworkHop + hostLatency + slowestHop) * (passes * levels),
          .fill = ccl::fillPerTreeLevel * ((1 + levels) * passes / 2)};
}

/// Each rail reduces its share of the buffer in the switches.
Delay ScheduleWriter::addSharp() {
  const int nodes = group_.nodeCount();
  if (nodes == 1) return addRing();
  const bool isAllReduce = collective_.op == Op::AllReduce;
  const double oneNode = 1.0 / nodes;
  router_.setHostEfficiency(ccl::sharpEfficiency);
  Seconds slowest;
  std::vector<int> nics(nodes);
  for (int rail = 0; rail < group_.rails(); ++rail) {
    begin(collective_.size / group_.rails());
    if (isAllReduce && group_.hasNvls()) {
      addSwitchReduction(ccl::nvlsTreeEfficiency);
    } else {
      addLocalTraffic([&](int gpus) { return (isAllReduce ? 2 : 1) * (gpus - 1.0) / gpus; });
    }
    for (int node = 0; node < nodes; ++node) nics[node] = group_.nic(node, rail);
    const Route route =
        router_.connectInNetwork(nics, collective_.op == Op::AllGather ? oneNode : 1,
                                 collective_.op == Op::ReduceScatter ? oneNode : 1);
    slowest = std::max(slowest, route.latency);
  }
  return {.fixed = ccl::nvlsLatency + ccl::proxyStart + hostLatency + slowest,
          .fill = ccl::fillPerTreeLevel * 2};
}

}  // namespace weft
