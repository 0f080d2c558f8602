#include "simengine/collectives/tuner.h"

#include <algorithm>
#include <cmath>

#include "model/checks/simulation/traffic.h"
#include "model/core/value.h"
#include "simengine/collectives/constants.h"

namespace weft {
namespace {

// The estimates below follow NCCL's tuning.cc. They only rank schedules.

constexpr Seconds leastProxyHop = microseconds(1);
/// A Simple all-reduce ring between servers starts this much more slowly.
constexpr double ringPlateau = 1.4;
// Shares of the bus rate. The library's cap on LL for each channel comes to about half of that
// protocol's payload.
constexpr double llRingShare = 0.25;
constexpr double ll128RingShare = 0.92;
constexpr double treeShare = 0.92 / 2;
constexpr double llTreeShare = 0.263;

/// The library's table of what a tree achieves, in three steps of the size.
double treeCorrection(Bytes size) {
  constexpr Bytes largestSmall(2 << 20);
  constexpr Bytes smallestLarge(256 << 20);
  constexpr double ofMedium = 0.6;
  constexpr double ofLarge = 0.75;
  if (size <= largestSmall) return 1;
  return size < smallestLarge ? ofMedium : ofLarge;
}

Seconds estimateRing(const Collective& collective, const Communicator& group, Protocol protocol) {
  const ccl::ProtocolTraits traits = ccl::traitsOf(protocol);
  const bool isSimple = protocol == Protocol::Simple;
  const int nodes = group.nodeCount();
  const int passes = collective.op == Op::AllReduce ? 2 : 1;
  const Seconds local =
      nodes == 1 ? traits.ringLocalHop : std::max(traits.ringLocalHop, leastProxyHop);
  Seconds latency = traits.launch + passes * (local * (group.ranks() - nodes) +
                                              traits.ringNetworkHop * (nodes - 1));
  if (isSimple && passes == 2 && nodes > 1) latency = latency * ringPlateau;
  const double share = isSimple ? 1 : protocol == Protocol::Ll128 ? ll128RingShare : llRingShare;
  return latency +
         collective.size * busFactor(collective.op, group.ranks()) / (group.busRate() * share);
}

Seconds estimateTree(const Collective& collective, const Communicator& group, Protocol protocol) {
  const ccl::ProtocolTraits traits = ccl::traitsOf(protocol);
  const double share = treeShare * treeCorrection(collective.size) *
                       (protocol == Protocol::Ll ? llTreeShare : traits.payload);
  return traits.launch +
         2 * (traits.treeLocalHop * (group.mostLocalRanks() - 1) +
              traits.treeNetworkHop * std::log2(group.nodeCount())) +
         collective.size / (group.busRate() * share);
}

Seconds estimateTime(const Collective& collective, const Communicator& group, Schedule schedule) {
  if (schedule.algorithm == Algorithm::Ring)
    return estimateRing(collective, group, schedule.protocol);
  if (schedule.algorithm == Algorithm::Tree)
    return estimateTree(collective, group, schedule.protocol);
  const Seconds hop = ccl::traitsOf(Protocol::Simple).treeNetworkHop;
  if (schedule.algorithm == Algorithm::Sharp)
    return ccl::nvlsLatency + 2 * hop + collective.size / (group.busRate() * ccl::sharpEfficiency);
  const double bytesSent = group.nodeCount() > 2 ? 2 : 1 + 1.0 / group.mostLocalRanks();
  return ccl::nvlsLatency + 2 * hop * std::log2(group.nodeCount()) +
         collective.size * bytesSent / (group.busRate() * group.interconnect().nvlsEfficiency);
}

void requireAvailable(const Collective& collective, const Communicator& group) {
  const std::vector<Algorithm> known = algorithmsOf(collective.op);
  if (std::ranges::count(known, collective.algorithm) == 0) {
    QStringList names;
    for (const Algorithm algorithm : known) names << nameOf(algorithm);
    refuse(refusal::noSuchAlgorithm,
           {nameOf(collective.op), nameOf(collective.algorithm), names.join(", ")});
  }
  if (collective.algorithm == Algorithm::Nvls && !group.hasNvls()) refuse(refusal::nvlsNeedsHopper);
  if (collective.algorithm == Algorithm::Sharp &&
      group.cluster().transport != Transport::InfiniBand)
    refuse(refusal::sharpNeedsInfiniBand);
}

bool libraryWouldUse(Algorithm algorithm, Op op, const Communicator& group, Router& router) {
  const Cluster& cluster = group.cluster();
  const Library library = cluster.library.library;
  const auto railsAreJoined = [&] {
    return group.nodeCount() == 1 ||
           router.findRoute(group.nic(0, 0), group.nic(1, group.rails() - 1)).has_value();
  };
  switch (algorithm) {
    case Algorithm::Tree:
      return op == Op::AllReduce || library == Library::Msccl;
    case Algorithm::HalvingDoubling:
      return library == Library::Msccl;
    case Algorithm::Nvls:
      return library != Library::Rccl && group.hasNvls() && group.mostLocalRanks() > 2;
    case Algorithm::Sharp:
      return cluster.library.usesSharp && cluster.transport == Transport::InfiniBand &&
             group.nodeCount() > 1;
    case Algorithm::Direct:
      return library != Library::Nccl && railsAreJoined();
    case Algorithm::Pxn:
      return library != Library::Rccl || !railsAreJoined();
    default:
      return true;
  }
}

}  // namespace

std::vector<Schedule> candidateSchedules(const Collective& collective,
                                         const Communicator& communicator, Router& router) {
  const LibraryOptions& library = communicator.cluster().library;
  const std::optional<Protocol> forced =
      collective.protocol ? collective.protocol : library.protocol;
  const bool isAuto = collective.algorithm == Algorithm::Auto;
  if (!isAuto) requireAvailable(collective, communicator);
  std::vector<Schedule> schedules;
  for (const Algorithm algorithm : algorithmsOf(collective.op)) {
    if (isAuto ? !libraryWouldUse(algorithm, collective.op, communicator, router)
               : algorithm != collective.algorithm)
      continue;
    if (algorithm == Algorithm::Nvls || algorithm == Algorithm::Sharp) {
      if (!isAuto || forced.value_or(Protocol::Simple) == Protocol::Simple)
        schedules.push_back({algorithm});
    } else if (forced || (algorithm != Algorithm::Ring && algorithm != Algorithm::Tree)) {
      schedules.push_back({algorithm, forced.value_or(Protocol::Simple)});
    } else {
      schedules.push_back({algorithm, Protocol::Ll});
      if (library.library != Library::Rccl) schedules.push_back({algorithm, Protocol::Ll128});
      schedules.push_back({algorithm, Protocol::Simple});
    }
  }
  if (library.library == Library::Msccl || schedules.size() == 1) return schedules;
  return {std::ranges::min(schedules, {}, [&](Schedule schedule) {
    return estimateTime(collective, communicator, schedule);
  })};
}

}  // namespace weft
