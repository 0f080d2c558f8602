#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <vector>

#include "simengine/collectives/constants.h"
#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// The GPUs of the servers on which the steps of rings were measured.
constexpr double gpusOfMeasuredServer = 8;

int ringSteps(Op op, int ranks) {
  return (op == Op::AllReduce ? 2 : 1) * (ranks - 1);
}

}  // namespace

/// A ring moves at the pace of its slowest hop, so each channel is one transfer over all its hops.
Delay ScheduleWriter::addRing(int stage) {
  const int ranks = group_.ranks();
  const int nodes = group_.nodeCount();
  const Lanes lanes = nodes == 1 ? Lanes() : lanesFor(group_.channels(), group_.rails());
  const double factor = busFactor(collective_.op, ranks);
  const bool isChain = collective_.op == Op::Broadcast;
  const bool isSimple = schedule_.protocol == Protocol::Simple;
  const bool isAllReduce = collective_.op == Op::AllReduce;
  const GpuInterconnect& links = group_.interconnect();
  const auto localShare = [&](int gpus) {
    const bool isRackWide = links.rackScaleGpus > 0 && gpus > gpusOfMeasuredServer;
    if (isSimple && isAllReduce && isRackWide) return 1 / fitted_.rackRingGain;
    // Channels enter a node at each GPU in turn, which spares its links a share of the local hops.
    // Simple's kernels still copy every byte, and on NVSwitch they set the pace, as in one server.
    return nodes == 1 || (isSimple && !links.isMesh) ? 1 : (gpus - 1.0) / gpus;
  };
  Seconds slowestLap;
  // A group's lanes are one transfer, so those of a rail go round together. Flowlets heed the
  // order.
  const bool goTogether =
      collective_.group && nodes > 1 && router_.options().balancing != Balancing::Flowlet;
  const int laps = goTogether ? std::min(lanes.count, group_.rails()) : lanes.count;
  for (int lane = 0; lane < laps; ++lane) {
    labels_.clear();
    for (int label = lane; label < lanes.count; label += laps) labels_.push_back(label);
    begin(collective_.size * factor / lanes.count, stage, -1, lanes.channelsEach);
    addLocalTraffic([&](int gpus) { return localShare(gpus) * countOf(labels_); });
    if (nodes == 1) break;
    Seconds lap;
    Route longest;
    for (int node = 0; node < (isChain ? nodes - 1 : nodes); ++node) {
      const Route route = router_.connectChannels(group_.nic(node, lane),
                                                  group_.nic((node + 1) % nodes, lane), labels_);
      lap += route.latency;
      if (route.latency > longest.latency) longest = route;
    }
    limitByWindow(ChannelUse::Collective, longest, lanes.channelsEach);
    if (isSimple && !isAllReduce && links.family == GpuFamily::Hopper)
      writer_.limitRate(fitted_.hopperChannelRate * lanes.channelsEach);
    slowestLap = std::max(slowestLap, lap);
  }

  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  const int steps = ringSteps(collective_.op, ranks);
  if (nodes == 1) return {traits.launch + traits.ringLocalHop * steps};
  // A chunk makes n - 1 hops in each pass, which is the bus factor in laps of n hops.
  const Seconds onTheWay = slowestLap * factor;
  const Seconds start = traits.launch + fitted_.proxyStart;
  if (isChain) {
    return {start + onTheWay + traits.ringLocalHop * (ranks - nodes) +
            traits.ringNetworkHop * (nodes - 1)};
  }
  // A hop on the network paces a server's worth of steps. The rest of a rack's are local.
  const double paced = steps * std::min(1.0, gpusOfMeasuredServer / group_.mostLocalRanks());
  return {start + traits.ringLocalHop * (steps - paced),
          fitted_.ringStep(schedule_.protocol) * paced + onTheWay,
          fitted_.ringSharpness(schedule_.protocol)};
}

/// A ring in each room, and then rings of rooms: one for each GPU of the smallest room, with its
/// share of the buffer and channels of its own. The two take turns, so their order does not matter.
Delay ScheduleWriter::addHierarchical() {
  if (!group_.spansRooms()) return addRing();
  std::map<int, std::vector<int>> gpusOfRoom;
  for (const int gpu : collective_.gpus) gpusOfRoom[cluster_.serverOf(gpu).room].push_back(gpu);

  const ccl::ProtocolTraits traits = ccl::traitsOf(schedule_.protocol);
  Delay delay{traits.launch};
  int inRooms = -1;
  std::size_t shares = collective_.gpus.size();
  Communicator room(cluster_);
  for (const auto& [index, gpus] : gpusOfRoom) {
    shares = std::min(shares, gpus.size());
    if (gpus.size() < 2) continue;
    if (inRooms < 0) inRooms = writer_.addStage();
    room.assign(gpus);
    ScheduleWriter ring(writer_, collective_, room, schedule_, cancel_);
    const Delay own = ring.addRing(inRooms);
    if (transfers_.count == 0) transfers_ = ring.transfers();
    if (own.fixed + own.floor > delay.fixed + delay.floor) delay = own;
  }

  const int rooms = countOf(gpusOfRoom);
  const Lanes lanes = lanesFor(collectiveChannels(cluster_.library, 1, group_.nicRate()));
  begin(collective_.size * busFactor(collective_.op, rooms) /
            (static_cast<double>(shares) * lanes.count),
        -1, inRooms, lanes.channelsEach);
  std::optional<Route> slowest;
  const std::vector<int>* before = &gpusOfRoom.rbegin()->second;
  for (const auto& [index, gpus] : gpusOfRoom) {
    for (std::size_t share = 0; share < shares; ++share) {
      noteRoute(slowest,
                connectLanes({.from = (*before)[share], .to = gpus[share], .mayRelay = true}, lanes,
                             ChannelUse::Collective));
    }
    before = &gpus;
  }
  delay.fixed += fitted_.proxyStart + (traits.ringNetworkHop + slowest.value_or(Route()).latency) *
                                          ringSteps(collective_.op, rooms);
  return delay;
}

/// Parallel aggregated trees (Jeaugey, 2025): a ring's bytes, half of them to the next rank, a
/// quarter to the one after it, an eighth to the fourth, and so on. They are laid as equal parts,
/// two for each channel, so the last part stands for all the farther peers.
Delay ScheduleWriter::addPat() {
  const int ranks = group_.ranks();
  const int parts = 2 * group_.channels();
  const auto farthest = static_cast<int>(std::bit_floor(static_cast<unsigned>(ranks - 1)));
  router_.setHostEfficiency(ccl::patShare);
  begin(collective_.size * busFactor(collective_.op, ranks) / parts);
  Route longest;
  for (int part = 0; part < parts; ++part) {
    const int channel = part / 2;
    const int turn = part % 2 + 1 + channel / group_.rails() * 2;
    const int distance = std::min(turn & -turn, farthest);
    for (int rank = 0; rank < ranks; ++rank) {
      const Route route = router_.connect(group_.nic(rank, channel),
                                          group_.nic((rank + distance) % ranks, channel), channel);
      if (route.latency > longest.latency) longest = route;
    }
  }
  // A channel's two parts are taken to keep no more in flight than a ring's channel does.
  writer_.limitRate(
      channelRate(cluster_.library, ChannelUse::Collective, schedule_.protocol, longest) / 2);
  return {ccl::patLaunch + fitted_.proxyStart + ccl::patPerRank * ranks +
          (ccl::patPerLevel + longest.latency) * std::ceil(std::log2(ranks))};
}

}  // namespace weft
