#include <algorithm>
#include <bit>

#include "simengine/collectives/constants.h"
#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

void addLocalHop(Router& router, int from, int to, int peers, int channels) {
  const Cluster& cluster = router.cluster();
  const double cost = meshCost(cluster.serverOf(from), peers) * channels;
  router.addResource(cluster.scaleUpOut(from), cost);
  router.addResource(cluster.scaleUpIn(to), cost);
}

/// Returns the NICs between which the rest of the way lies, if it uses the fabric.
std::optional<std::pair<int, int>> layInServers(Router& router, const GpuConnection& connection,
                                                int channels) {
  const Cluster& cluster = router.cluster();
  const int from = connection.from;
  if (cluster.serverOf(from).domain == cluster.serverOf(connection.to).domain) {
    if (from != connection.to)
      addLocalHop(router, from, connection.to, connection.localPeers, channels);
    return std::nullopt;
  }
  const std::pair<int, int> nics = nicsFor(cluster, connection);
  if (const IndexRange own = cluster.nicsOf(from);
      nics.first < own.first || nics.first >= own.end())
    addLocalHop(router, from, cluster.gpuNearest(nics.first), connection.localPeers, channels);
  return nics;
}

/// Of this server, for a NIC that is near the GPU. -1 if it has none there.
int nicOnSameRail(const Cluster& cluster, int server, int gpu, int nic) {
  // Rails ascend, so the last NIC tells whether all are in their place, and only it is fetched.
  const auto hasNoGap = [&](IndexRange nics) {
    return cluster.nics[nics.end() - 1].rail == nics.count - 1;
  };
  const IndexRange own = cluster.servers[server].nics;
  const IndexRange other = cluster.serverOf(gpu).nics;
  if (own.count == other.count && hasNoGap(own) && hasNoGap(other))
    return own.first + nic - other.first;
  return cluster.nicOnRail(server, cluster.nics[nic].rail);
}

int channelsToPeer(const Cluster& cluster, int gpu) {
  const IndexRange nics = cluster.nicsOf(gpu);
  return nics.count == 0 ? 1 : sendRecvChannels(cluster.library, cluster.nics[nics.first].rate);
}

}  // namespace

Delay postingDelay(const ccl::Fitted& fitted, const std::optional<Route>& slowest, int peers) {
  const ccl::ProtocolTraits traits = ccl::traitsOf(Protocol::Simple);
  if (!slowest) return {traits.launch + traits.ringLocalHop};
  return {traits.launch + fitted.proxyStart + hostLatency + slowest->latency +
          fitted.perPeer * peers};
}

void noteRoute(std::optional<Route>& slowest, const std::optional<Route>& route) {
  if (route && (!slowest || route->latency > slowest->latency)) slowest = route;
}

std::pair<int, int> nicsFor(const Cluster& cluster, const GpuConnection& connection) {
  const IndexRange from = cluster.nicsOf(connection.from);
  const IndexRange to = cluster.nicsOf(connection.to);
  const int server = cluster.serverOfGpu[connection.from];
  if (from.count == 0 || to.count == 0)
    throw Unreachable(cluster, server, cluster.serverOfGpu[connection.to]);
  const auto oneOf = [&](IndexRange nics) {
    return nics.first + (nics.count == 1 ? 0 : (connection.from + connection.to) % nics.count);
  };
  const int toNic = oneOf(to);
  const int relay = connection.mayRelay ? nicOnSameRail(cluster, server, connection.to, toNic) : -1;
  return {relay >= 0 ? relay : oneOf(from), toNic};
}

std::optional<Route> connectGpus(Router& router, const GpuConnection& connection) {
  const auto nics = layInServers(router, connection, 1);
  if (!nics) return std::nullopt;
  return connection.spine >= 0
             ? router.connectThrough(nics->first, nics->second, connection.label, connection.spine)
             : router.connect(nics->first, nics->second, connection.label);
}

std::optional<Route> connectGpus(Router& router, const GpuConnection& connection,
                                 std::span<const std::uint64_t> labels) {
  const auto nics = layInServers(router, connection, countOf(labels));
  if (!nics) return std::nullopt;
  return router.connectChannels(nics->first, nics->second, labels);
}

Delay ScheduleWriter::addSendRecv() {
  const std::vector<int>& gpus = collective_.gpus;
  const Lanes lanes = lanesFor(channelsToPeer(cluster_, gpus.front()));
  std::optional<Route> slowest;
  for (std::size_t rank = 0; rank < gpus.size(); ++rank) {
    fetchServersAhead(cluster_, gpus, rank);
    const int to = collective_.receivers.empty() ? gpus[(rank + 1) % gpus.size()]
                                                 : collective_.receivers[rank];
    begin(collective_.size / lanes.count, -1, -1, lanes.channelsEach);
    noteRoute(slowest,
              connectLanes(
                  {.from = gpus[rank], .to = to, .mayRelay = schedule_.algorithm == Algorithm::Pxn},
                  lanes, ChannelUse::SendRecv));
  }
  return postingDelay(fitted_, slowest, 1);
}

Delay ScheduleWriter::addGather() {
  const int root = collective_.gpus.front();
  const Lanes lanes = lanesFor(channelsToPeer(cluster_, root));
  std::optional<Route> slowest;
  for (const int gpu : std::span(collective_.gpus).subspan(1)) {
    begin(collective_.size / group_.ranks() / lanes.count, -1, -1, lanes.channelsEach);
    noteRoute(slowest, connectLanes({.from = gpu,
                                     .to = root,
                                     .mayRelay = schedule_.algorithm == Algorithm::Pxn,
                                     .localPeers = group_.mostLocalRanks() - 1},
                                    lanes, ChannelUse::SendRecv));
  }
  return postingDelay(fitted_, slowest, group_.ranks() - 1);
}

/// Each round is one transfer that waits for the one before. Ranks beyond a power of two hand their
/// data to a neighbour first, and get the result last.
Delay ScheduleWriter::addHalvingDoubling() {
  const std::vector<int>& all = collective_.gpus;
  const auto ranks = static_cast<int>(std::bit_floor(all.size()));
  const int extras = countOf(all) - ranks;
  const auto gpuOf = [&](int rank) { return all[rank < extras ? 2 * rank : rank + extras]; };
  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  Delay delay{traits.launch + (group_.nodeCount() > 1 ? fitted_.proxyStart : Seconds())};
  const Lanes lanes = lanesFor(channelsToPeer(cluster_, all.front()));
  int stage = -1;
  const auto addRound = [&](Bytes size, int pairs, const auto& pairOf) {
    const int before = std::exchange(stage, writer_.addStage());
    begin(size / lanes.count, stage, before, lanes.channelsEach);
    Seconds slowest = traits.ringLocalHop;
    for (int i = 0; i < pairs; ++i) {
      const auto [from, to] = pairOf(i);
      if (const auto route = connectLanes({.from = from, .to = to, .mayRelay = true}, lanes,
                                          ChannelUse::Collective))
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
