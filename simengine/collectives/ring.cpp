#include <algorithm>

#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// NCCL doubles the channels that its topology search finds, one for each NIC (connect.cc).
constexpr int channelsPerNic = 2;

/// A communicator's neighbouring ranks in one server.
struct RingNode {
  int server = 0;
  std::span<const int> gpus;
  std::vector<int> nics;
};

std::vector<RingNode> ringNodes(const Cluster& cluster, const std::vector<int>& gpus) {
  std::vector<RingNode> nodes;
  for (const int& gpu : gpus) {
    const int server = cluster.serverOfGpu[gpu];
    if (nodes.empty() || nodes.back().server != server)
      nodes.push_back({server, {&gpu, std::size_t{0}}});
    RingNode& node = nodes.back();
    node.gpus = {node.gpus.data(), node.gpus.size() + 1};
    const IndexRange nics = cluster.nicsOf(gpu);
    for (int nic = nics.first; nic < nics.end(); ++nic) {
      if (std::ranges::count(node.nics, nic) == 0) node.nics.push_back(nic);
    }
  }
  return nodes;
}

/// The channel enters at one GPU and visits the others in turn; a lone server closes the ring
/// itself.
void addLocalHops(Router& router, const RingNode& node, int entry, bool isClosed) {
  const int count = countOf(node.gpus);
  for (int hop = 0; hop < (isClosed ? count : count - 1); ++hop) {
    router.addResource(router.cluster().scaleUpOut(node.gpus[(entry + hop) % count]), 1);
    router.addResource(router.cluster().scaleUpIn(node.gpus[(entry + hop + 1) % count]), 1);
  }
}

}  // namespace

Seconds addRing(FlowProblem& problem, Router& router, const Collective& collective) {
  const Cluster& cluster = router.cluster();
  const std::vector<RingNode> nodes = ringNodes(cluster, collective.gpus);
  const int ranks = countOf(collective.gpus);
  const int servers = countOf(nodes);
  int rails = countOf(nodes.front().nics);
  for (int i = 0; i < servers && servers > 1; ++i) {
    if (nodes[i].nics.empty())
      throw Unreachable(cluster, nodes[i].server, nodes[(i + 1) % servers].server);
    rails = std::min(rails, countOf(nodes[i].nics));
  }
  const int channels = servers == 1 ? 1 : rails * channelsPerNic;
  const double factor = busFactor(collective.op, ranks);

  Seconds slowestLap;
  for (int channel = 0; channel < channels; ++channel) {
    const int rail = channel / channelsPerNic;
    Seconds lap = latency::scaleUpHop * (servers == 1 ? ranks : ranks - servers);
    for (int i = 0; i < servers; ++i) {
      addLocalHops(router, nodes[i], rail * countOf(nodes[i].gpus) / std::max(1, rails),
                   servers == 1);
      if (servers == 1) continue;
      const int switches =
          router.connect(nodes[i].nics[rail], nodes[(i + 1) % servers].nics[rail], channel);
      lap += latency::network(cluster, switches);
    }
    router.addTransfer(problem, {collective.size.value() * factor / channels});
    slowestLap = std::max(slowestLap, lap);
  }
  // A chunk makes n - 1 hops in each pass, which is the bus factor in laps of n hops.
  return latency::launch + slowestLap * factor;
}

}  // namespace weft
