#include "simengine/collectives/tuner.h"

#include <algorithm>

#include "model/checks/simulation/traffic.h"
#include "model/core/value.h"
#include "simengine/collectives/nccl_model.h"

namespace weft {
namespace {

void requireAvailable(const Collective& collective, const Communicator& group) {
  const std::vector<Algorithm> known = algorithmsOf(collective.op);
  if (std::ranges::count(known, collective.algorithm) == 0) {
    QStringList names;
    for (const Algorithm algorithm : known) names << nameOf(algorithm);
    refuse(refusal::noSuchAlgorithm,
           {nameOf(collective.op), nameOf(collective.algorithm), names.join(", ")});
  }
  if (collective.algorithm == Algorithm::Nvls && !group.hasNvls()) refuse(refusal::nvlsNeedsHopper);
  if (collective.algorithm == Algorithm::Nvls && collective.op != Op::AllReduce &&
      group.nodeCount() > 1)
    refuse(refusal::nvlsNeedsOneDomain, {nameOf(collective.op)});
  if (collective.algorithm == Algorithm::Pat && group.mostLocalRanks() > 1)
    refuse(refusal::patNeedsOneRankEach);
  if (collective.algorithm == Algorithm::Sharp &&
      group.cluster().transport != Transport::InfiniBand)
    refuse(refusal::sharpNeedsInfiniBand);
}

/// What the settings put in the library's place. Auto if they leave it the choice.
Algorithm prescribedAlgorithm(const Collective& collective, const Communicator& group) {
  if (collective.algorithm != Algorithm::Auto) return collective.algorithm;
  if (movesTokens(collective.op)) {
    const Dispatcher dispatcher = collective.experts.dispatcher;
    if (dispatcher == Dispatcher::AllToAll) return Algorithm::Auto;
    return dispatcher == Dispatcher::DeepEp ? Algorithm::DeepEp : Algorithm::DeepEpLowLatency;
  }
  const bool splits = group.cluster().library.isHierarchical && group.spansRooms() &&
                      std::ranges::count(algorithmsOf(collective.op), Algorithm::Hierarchical) > 0;
  return splits ? Algorithm::Hierarchical : Algorithm::Auto;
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
      return library != Library::Rccl && cluster.library.usesNvls && group.hasNvls() &&
             group.mostLocalRanks() > 2 && (op == Op::AllReduce || group.nodeCount() == 1);
    case Algorithm::Pat:
      return library != Library::Rccl && group.mostLocalRanks() == 1;
    case Algorithm::Sharp:
      return cluster.library.usesSharp && cluster.transport == Transport::InfiniBand &&
             group.nodeCount() > 1 &&
             (op == Op::AllReduce || group.rails() >= group.mostLocalRanks());
    case Algorithm::Direct:
      return library != Library::Nccl && railsAreJoined();
    case Algorithm::Pxn:
      return library != Library::Rccl || !railsAreJoined();
    default:
      return algorithm == Algorithm::Ring;
  }
}

}  // namespace

std::vector<Schedule> candidateSchedules(const Collective& collective,
                                         const Communicator& communicator, Router& router) {
  const LibraryOptions& library = communicator.cluster().library;
  const std::optional<Protocol> forced =
      collective.protocol ? collective.protocol : library.protocol;
  if (collective.algorithm != Algorithm::Auto) requireAvailable(collective, communicator);
  const Algorithm prescribed = prescribedAlgorithm(collective, communicator);
  if (prescribed == Algorithm::DeepEp || prescribed == Algorithm::DeepEpLowLatency)
    return {{prescribed}};
  const bool isAuto = prescribed == Algorithm::Auto;

  std::vector<Schedule> schedules;
  for (const Algorithm algorithm : algorithmsOf(collective.op)) {
    if (isAuto ? !libraryWouldUse(algorithm, collective.op, communicator, router)
               : algorithm != prescribed)
      continue;
    if (algorithm == Algorithm::Nvls || algorithm == Algorithm::Sharp ||
        algorithm == Algorithm::Pat) {
      if (!isAuto || forced.value_or(Protocol::Simple) == Protocol::Simple)
        schedules.push_back({algorithm});
    } else if (forced || (algorithm != Algorithm::Ring && algorithm != Algorithm::Tree &&
                          algorithm != Algorithm::Hierarchical)) {
      schedules.push_back({algorithm, forced.value_or(Protocol::Simple)});
    } else {
      schedules.push_back({algorithm, Protocol::Ll});
      if (library.library != Library::Rccl) schedules.push_back({algorithm, Protocol::Ll128});
      schedules.push_back({algorithm, Protocol::Simple});
    }
  }
  if (library.library == Library::Msccl || schedules.size() == 1) return schedules;
  return {std::ranges::min(schedules, {}, [&](Schedule schedule) {
    return ncclEstimate(collective, communicator, schedule);
  })};
}

}  // namespace weft
