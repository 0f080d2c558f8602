#include <algorithm>
#include <bit>
#include <map>

#include "model/core/random.h"
#include "simengine/collectives/constants.h"
#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// An all-to-all with more ranks moves as one transfer.
constexpr int mostRanksFlowByFlow = 64;
/// And with more flows, they are counted by leaf and not routed one by one.
constexpr double mostFlowsRouted = 1 << 16;

/// The delay of messages that a GPU posts together.
class PostingDelay {
 public:
  void note(const std::optional<Route>& route) {
    if (route) slowest_ = std::max(slowest_.value_or(Seconds()), route->latency);
  }

  [[nodiscard]] Delay withPeers(int peers) const {
    const ccl::ProtocolTraits traits = ccl::traitsOf(Protocol::Simple);
    if (!slowest_) return {traits.launch + traits.ringLocalHop};
    return {traits.launch + ccl::proxyStart + hostLatency + *slowest_ + ccl::perPeer * peers};
  }

 private:
  std::optional<Seconds> slowest_;
};

void addLocalHop(Router& router, int from, int to, int peers) {
  const Cluster& cluster = router.cluster();
  const double cost = meshCost(cluster.serverOf(from), peers);
  router.addResource(cluster.scaleUpOut(from), cost);
  router.addResource(cluster.scaleUpIn(to), cost);
}

std::uint64_t pairLabel(int from, int to) {
  return static_cast<std::uint64_t>(from) << 32 | static_cast<std::uint32_t>(to);
}

}  // namespace

std::pair<int, int> nicsFor(const Cluster& cluster, const GpuConnection& connection) {
  const IndexRange from = cluster.nicsOf(connection.from);
  const IndexRange to = cluster.nicsOf(connection.to);
  const int server = cluster.serverOfGpu[connection.from];
  if (from.count == 0 || to.count == 0)
    throw Unreachable(cluster, server, cluster.serverOfGpu[connection.to]);
  const int turn = connection.from + connection.to;
  const int toNic = to.first + turn % to.count;
  const int relay = connection.mayRelay ? cluster.nicOnRail(server, cluster.nics[toNic].rail) : -1;
  return {relay >= 0 ? relay : from.first + turn % from.count, toNic};
}

std::optional<Route> connectGpus(Router& router, const GpuConnection& connection) {
  const Cluster& cluster = router.cluster();
  if (cluster.serverOf(connection.from).domain == cluster.serverOf(connection.to).domain) {
    if (connection.from != connection.to)
      addLocalHop(router, connection.from, connection.to, connection.localPeers);
    return std::nullopt;
  }
  const auto [fromNic, toNic] = nicsFor(cluster, connection);
  if (const IndexRange own = cluster.nicsOf(connection.from);
      fromNic < own.first || fromNic >= own.end())
    addLocalHop(router, connection.from, cluster.gpuNearest(fromNic), connection.localPeers);
  return connection.spine >= 0
             ? router.connectThrough(fromNic, toNic, connection.label, connection.spine)
             : router.connect(fromNic, toNic, connection.label);
}

Delay ScheduleWriter::addSendRecv() {
  const std::vector<int>& gpus = collective_.gpus;
  PostingDelay delay;
  for (std::size_t rank = 0; rank < gpus.size(); ++rank) {
    const int to = collective_.receivers.empty() ? gpus[(rank + 1) % gpus.size()]
                                                 : collective_.receivers[rank];
    begin(collective_.size);
    delay.note(connectGpus(router_, {gpus[rank], to, pairLabel(gpus[rank], to),
                                     schedule_.algorithm == Algorithm::Pxn}));
  }
  return delay.withPeers(1);
}

Delay ScheduleWriter::addGather() {
  const int root = collective_.gpus.front();
  PostingDelay delay;
  for (const int gpu : std::span(collective_.gpus).subspan(1)) {
    begin(collective_.size / group_.ranks());
    delay.note(
        connectGpus(router_, {gpu, root, pairLabel(gpu, root),
                              schedule_.algorithm == Algorithm::Pxn, group_.mostLocalRanks() - 1}));
  }
  return delay.withPeers(group_.ranks() - 1);
}

Delay ScheduleWriter::addAllToAll() {
  const int ranks = group_.ranks();
  const RoutingOptions& options = router_.options();
  const bool isFlowByFlow = ranks <= mostRanksFlowByFlow && !collective_.group;
  const bool isEven = usesAllPaths(options.balancing) || options.hasIdealUplinks;
  PostingDelay delay;
  begin(collective_.size / ranks);
  if (!isFlowByFlow && (isEven || 1.0 * ranks * ranks * options.queuePairs > mostFlowsRouted)) {
    const Route longest = addAllToAllByLeaf();
    if (group_.nodeCount() > 1) delay.note(longest);
    return delay.withPeers(ranks - 1);
  }
  bool isFirst = true;
  for (const int from : collective_.gpus) {
    for (const int to : collective_.gpus) {
      if (from == to) continue;
      if (isFlowByFlow && !std::exchange(isFirst, false)) begin(collective_.size / ranks);
      delay.note(connectGpus(router_,
                             {from, to, pairLabel(from, to), schedule_.algorithm == Algorithm::Pxn,
                              group_.mostLocalRanks() - 1}));
    }
  }
  return delay.withPeers(ranks - 1);
}

Route ScheduleWriter::addAllToAllByLeaf() {
  const bool relays = schedule_.algorithm == Algorithm::Pxn;
  std::map<int, double> receivesOfNic;
  std::map<int, std::vector<int>> gpusOfServer;
  for (const int gpu :
       group_.nodeCount() > 1 ? std::span(collective_.gpus) : std::span<const int>()) {
    const IndexRange nics = cluster_.nicsOf(gpu);
    for (int nic = nics.first; nic < nics.end(); ++nic) receivesOfNic[nic] += 1.0 / nics.count;
    gpusOfServer[cluster_.serverOfGpu[gpu]].push_back(gpu);
  }
  // With relays, each rail is an exchange of its own, in which a NIC sends for its whole server.
  std::map<int, std::vector<Endpoint>> exchanges;
  for (const auto& [nic, receives] : receivesOfNic)
    exchanges[relays ? cluster_.nics[nic].rail : 0].push_back(
        {nic, relays ? 0 : receives, receives});
  const double relayed = relays && !exchanges.empty() ? 1 - 1.0 / countOf(exchanges) : 0;
  addLocalTraffic([&](int gpus) { return gpus - 1 + (group_.ranks() - gpus) * relayed; });

  Route longest;
  for (auto& [rail, endpoints] : exchanges) {
    for (const auto& [server, gpus] : gpusOfServer) {
      if (!relays) break;
      const int relay = cluster_.nicOnRail(server, rail);
      const IndexRange own = cluster_.servers[server].nics;
      if (own.count == 0)
        throw Unreachable(cluster_, server, cluster_.nics[endpoints.front().nic].server);
      endpoints.push_back(
          {relay >= 0 ? relay : own.first + rail % own.count, 1.0 * countOf(gpus), 0});
    }
    const Route route =
        router_.connectAll(endpoints, hashCombine(collective_.gpus.front(), rail), cancel_);
    if (route.latency >= longest.latency) longest = route;
  }
  return longest;
}

/// Each round is one transfer that waits for the one before. Ranks beyond a power of two hand their
/// data to a neighbour first, and get the result last.
Delay ScheduleWriter::addHalvingDoubling() {
  const std::vector<int>& all = collective_.gpus;
  const auto ranks = static_cast<int>(std::bit_floor(all.size()));
  const int extras = countOf(all) - ranks;
  const auto gpuOf = [&](int rank) { return all[rank < extras ? 2 * rank : rank + extras]; };
  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  Delay delay{traits.launch + (group_.nodeCount() > 1 ? ccl::proxyStart : Seconds())};
  int stage = -1;
  const auto addRound = [&](Bytes size, int pairs, const auto& pairOf) {
    const int before = std::exchange(stage, writer_.addStage());
    begin(size, stage, before);
    Seconds slowest = traits.ringLocalHop;
    for (int i = 0; i < pairs; ++i) {
      const auto [from, to] = pairOf(i);
      if (const auto route = connectGpus(router_, {from, to, pairLabel(from, to), true}))
        slowest = std::max(slowest, traits.ringNetworkHop + hostLatency + route->latency);
    }
    delay.fixed += slowest;
  };
  const auto addExchange = [&](int distance) {
    addRound(collective_.size / (2 * distance), ranks,
             [&](int rank) { return std::pair(gpuOf(rank), gpuOf(rank ^ distance)); });
  };
  const bool reduces = collective_.op != Op::AllGather;
  const bool gathers = collective_.op != Op::ReduceScatter;
  const Bytes oneShare = collective_.size / countOf(all);
  if (extras > 0) {
    addRound(reduces ? collective_.size : oneShare, extras,
             [&](int i) { return std::pair(all[2 * i + 1], all[2 * i]); });
  }
  for (int distance = 1; distance < ranks && reduces; distance *= 2) addExchange(distance);
  for (int distance = ranks / 2; distance >= 1 && gathers; distance /= 2) addExchange(distance);
  if (extras > 0) {
    addRound(gathers ? collective_.size : oneShare, extras,
             [&](int i) { return std::pair(all[2 * i], all[2 * i + 1]); });
  }
  return delay;
}

}  // namespace weft
