#include "simengine/collectives/tuner.h"

#include <algorithm>
#include <cmath>

#include "model/core/tr.h"
#include "simengine/collectives/constants.h"

namespace weft {
namespace {

// The estimates below follow NCCL's tuning.cc. They only rank schedules.

Seconds estimateRing(const Collective& collective, const Communicator& group, Protocol protocol) {
  const ccl::ProtocolTraits figures = ccl::traitsOf(protocol);
  const bool isSimple = protocol == Protocol::Simple;
  const int nodes = group.nodeCount();
  const int passes = collective.op == Op::AllReduce ? 2 : 1;
  const Seconds local =
      nodes == 1 ? figures.ringLocalHop : std::max(figures.ringLocalHop, microseconds(1));
  Seconds latency = figures.launch + passes * (local * (group.ranks() - nodes) +
                                               figures.ringNetworkHop * (nodes - 1));
  if (isSimple && passes == 2 && nodes > 1) latency = latency * 1.4;
  // The library's cap on LL for each channel comes to about half of that protocol's payload.
  const double share = isSimple ? 1 : protocol == Protocol::Ll128 ? 0.92 : 0.25;
  return latency +
         collective.size * busFactor(collective.op, group.ranks()) / (group.busRate() * share);
}

Seconds estimateTree(const Collective& collective, const Communicator& group, Protocol protocol) {
  const ccl::ProtocolTraits figures = ccl::traitsOf(protocol);
  const bool isMedium = collective.size > Bytes(2 << 20) && collective.size < Bytes(256 << 20);
  const double correction = isMedium ? 0.6 : collective.size > Bytes(2 << 20) ? 0.75 : 1;
  const double share = 0.92 / 2 * correction * (protocol == Protocol::Ll ? 0.263 : figures.payload);
  return figures.launch +
         2 * (figures.treeLocalHop * (group.mostLocalRanks() - 1) +
              figures.treeNetworkHop * std::log2(group.nodeCount())) +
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
    throw InputError(
        Tr::tr("%1 has no algorithm %2; it has %3.")
            .arg(nameOf(collective.op), nameOf(collective.algorithm), names.join(", ")));
  }
  if (collective.algorithm == Algorithm::Nvls && !group.hasNvls())
    throw InputError(Tr::tr("nvls needs NVIDIA GPUs from Hopper on."));
  if (collective.algorithm == Algorithm::Sharp &&
      group.cluster().transport != Transport::InfiniBand)
    throw InputError(Tr::tr("sharp needs InfiniBand switches."));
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
