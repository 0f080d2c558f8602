#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "model/core/random.h"
#include "simengine/collectives/constants.h"
#include "simengine/collectives/experts.h"
#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// An all-to-all with more ranks moves as one transfer.
constexpr int mostRanksFlowByFlow = 64;
/// And with more flows, they are counted by leaf and not routed one by one.
constexpr double mostFlowsRouted = 1 << 16;
/// The same, for one of the many groups of a job.
constexpr double mostFlowsRoutedInGroup = 1 << 8;

/// The share of a GPU's traffic for other nodes that leaves by a neighbour's NIC.
double relayedShare(const Communicator& group) {
  const Cluster& cluster = group.cluster();
  std::vector<int> rails;
  for (const Communicator::Node& node : group.nodes()) {
    for (const int gpu : node.gpus) {
      const IndexRange nics = cluster.nicsOf(gpu);
      for (int nic = nics.first; nic < nics.end(); ++nic) {
        if (std::ranges::count(rails, cluster.nics[nic].rail) == 0)
          rails.push_back(cluster.nics[nic].rail);
      }
    }
  }
  return rails.empty() ? 0 : 1 - 1.0 / countOf(rails);
}

}  // namespace

Route ScheduleWriter::connectNodes(bool relays,
                                   const std::function<double(int node)>& connections) {
  // With relays, each rail is an exchange of its own, in which a NIC sends for its whole server.
  std::map<int, std::vector<Endpoint>> exchanges;
  std::vector<std::pair<int, int>> gpusOfServers;
  for (int node = 0; node < group_.nodeCount(); ++node) {
    const double each = connections(node);
    for (const int gpu : group_.nodes()[node].gpus) {
      const IndexRange nics = cluster_.nicsOf(gpu);
      for (int nic = nics.first; nic < nics.end(); ++nic) {
        exchanges[relays ? cluster_.nics[nic].rail : 0].push_back(
            {nic, relays ? 0 : 1.0 / nics.count, each / nics.count});
      }
      const int server = cluster_.serverOfGpu[gpu];
      if (gpusOfServers.empty() || gpusOfServers.back().first != server)
        gpusOfServers.emplace_back(server, 0);
      ++gpusOfServers.back().second;
    }
  }
  Route longest;
  for (auto& [rail, endpoints] : exchanges) {
    for (const auto& [server, gpus] : gpusOfServers) {
      if (!relays) break;
      const int relay = cluster_.nicOnRail(server, rail);
      const IndexRange own = cluster_.servers[server].nics;
      if (own.count == 0)
        throw Unreachable(cluster_, server, cluster_.nics[endpoints.front().nic].server);
      endpoints.push_back({relay >= 0 ? relay : own.first + rail % own.count, 1.0 * gpus, 0});
    }
    const Route route =
        router_.connectAll(endpoints, hashCombine(collective_.gpus.front(), rail), cancel_);
    if (route.latency >= longest.latency) longest = route;
  }
  return longest;
}

/// One connection stands for all the channels to a peer: the peers are many enough to hash well.
Delay ScheduleWriter::addAllToAll() {
  const int ranks = group_.ranks();
  const RoutingOptions& options = router_.options();
  const bool relays = schedule_.algorithm == Algorithm::Pxn;
  const bool isFlowByFlow = ranks <= mostRanksFlowByFlow && !collective_.group;
  const bool isEven = usesAllPaths(options.balancing) || options.hasIdealUplinks;
  const double mostFlows = collective_.group ? mostFlowsRoutedInGroup : mostFlowsRouted;
  const bool isRemote = group_.nodeCount() > 1;
  const int channels = isRemote ? sendRecvChannels(cluster_.library, group_.nicRate()) : 1;
  std::optional<Route> slowest;
  begin(collective_.size / ranks);
  if (!isFlowByFlow &&
      (isEven || !isRemote || 1.0 * ranks * ranks * options.queuePairs > mostFlows)) {
    const double relayed = relays && isRemote ? relayedShare(group_) : 0;
    addLocalTraffic([&](int gpus) { return gpus - 1 + (ranks - gpus) * relayed; });
    if (isRemote) {
      slowest = connectNodes(relays, [](int /*node*/) { return 1.0; });
      limitByWindow(ChannelUse::SendRecv, *slowest, channels);
    }
    return postingDelay(fitted_, slowest, ranks - 1);
  }
  bool isFirst = true;
  for (const int from : collective_.gpus) {
    for (const int to : collective_.gpus) {
      if (from == to) continue;
      if (isFlowByFlow && !std::exchange(isFirst, false)) begin(collective_.size / ranks);
      noteRoute(slowest, connectLanes({.from = from,
                                       .to = to,
                                       .mayRelay = relays,
                                       .localPeers = group_.mostLocalRanks() - 1},
                                      {1, channels}, ChannelUse::SendRecv));
    }
  }
  return postingDelay(fitted_, slowest, ranks - 1);
}

/// A token goes once to each node that has one of its experts, along its own rail, and from there
/// once to each GPU that has one. Combining sums on the same way back, so it loads the same links.
Delay ScheduleWriter::addDeepEp() {
  const ExpertRouting& routing = collective_.experts;
  const int ranks = group_.ranks();
  const double reachesNode = chanceOfVisit(routing, 0, group_.mostLocalRanks(), ranks);
  // The unit is what one channel carries from a GPU to a node.
  const double unit = reachesNode / ccl::deepEpChannels;
  const double delivered = ranks * chanceOfVisit(routing, 0, 1, ranks) / unit;
  begin(collective_.size / routing.chosen * unit);
  addLocalTraffic([&](int /*gpus*/) { return delivered / fitted_.pointToPointEfficiency; });
  if (group_.nodeCount() == 1) return {fitted_.deepEpStart};

  router_.setHostEfficiency(fitted_.gpuRdmaEfficiency);
  const Route longest = connectNodes(true, [&](int node) {
    const std::span<const int> gpus = group_.nodes()[node].gpus;
    const auto first = static_cast<int>(gpus.data() - collective_.gpus.data());
    return chanceOfVisit(routing, first, countOf(gpus), ranks) / unit / countOf(gpus);
  });
  limitByWindow(ChannelUse::SendRecv, longest);
  writer_.limitRate(fitted_.forwardRate / delivered);
  // The ranks tell each other their counts before any token moves.
  return {fitted_.deepEpStart + roundTripOf(longest) + longest.latency};
}

/// Each copy goes straight to its expert's GPU, on a queue pair for each expert, into a buffer that
/// has room for all: no window holds it back.
Delay ScheduleWriter::addDeepEpLowLatency() {
  const int ranks = group_.ranks();
  const double expertsEach = std::max(1, collective_.experts.experts / ranks);
  begin(collective_.size / ranks / expertsEach);
  addLocalTraffic(
      [&](int gpus) { return (gpus - 1) * expertsEach / fitted_.pointToPointEfficiency; });
  if (group_.nodeCount() == 1) return {fitted_.deepEpStart};
  router_.setHostEfficiency(fitted_.gpuRdmaEfficiency);
  const Route longest = connectNodes(false, [&](int /*node*/) { return expertsEach; });
  return {fitted_.deepEpStart + hostLatency + longest.latency};
}

}  // namespace weft
