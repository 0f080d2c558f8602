#include "simengine/analysis/transport/counters.h"

#include "simengine/collectives/phase.h"
#include "simengine/transport/hot_spots.h"
#include "simengine/workloads/streams.h"

namespace weft {
namespace {

void countPauses(FabricCounters& counters, const TransportConfig& config, const Router& router,
                 const PauseSpread& spread, std::vector<double>& lossOn) {
  const Cluster& cluster = router.cluster();
  for (const auto& [link, origin, share] : spread.links) {
    // Between a pause and the next, the link's round trip of bytes comes in and drains.
    const double roundTrips = cluster.capacities[link] / config.neededHeadroom[linkOf(link)];
    counters[link][PortCounter::Pauses] =
        config.usesPfc() ? static_cast<float>(share * (1 - share) * roundTrips) : 0;
    counters[link][PortCounter::PauseDuration] = static_cast<float>(share);
    counters[link].pauseOrigin = origin;
    const bool isPool =
        router.poolsLinks() && cluster.fabric->devices[cluster.senderOn(link)].role != Role::Server;
    counters[origin].pausedLinks += isPool ? cluster.graph->poolSizeOf(link) : 1;
    lossOn[link] = headroomLoss(config, link, share);
  }
  for (const Victim& victim : spread.victims) ++counters[victim.origin].victims;
}

void countPackets(FabricCounters& counters, const TransportConfig& config, const Cluster& cluster,
                  const HotSpots& spots, const std::vector<double>& lossOn) {
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    if (spots.loads()[link] == 0) continue;
    const auto isServer = [&](int device) {
      return cluster.fabric->devices[device].role == Role::Server;
    };
    const double packets = spots.loads()[link] / config.mtu.value();
    counters[link][PortCounter::Packets] = static_cast<float>(packets);
    const double here = lossOn[link] + (linkOf(link) == config.badLink ? config.badLinkLoss : 0);
    const double onTheWay = std::min(0.75, here + config.loss);
    // Loss that has no place of its own is counted on the last link.
    counters[link][PortCounter::Drops] =
        static_cast<float>(packets * (isServer(cluster.receiverOn(link)) ? onTheWay : here));
    if (isServer(cluster.senderOn(link))) {
      const double gaps =
          std::max(0.0, onTheWay - lossOn[link]) + headroomGaps(config, link, lossOn[link]);
      counters[link][PortCounter::Retransmissions] =
          static_cast<float>(packets * config.retransmission.goodput(gaps) *
                             config.retransmission.retransmissions(gaps));
    }
  }
}

/// A hot port's notifications return along its flows' paths, to each by its part of the load.
FabricCounters notificationsSent(const FabricCounters& marked, const HotSpots& spots,
                                 const FlowProblem& problem) {
  FabricCounters counters(marked.size());
  for (int i = 0; i < problem.transferCount(); ++i) {
    double notifications = 0;
    for (const auto [link, share] : problem.footprint(i)) {
      if (link < countOf(marked) && marked[link].senders > 0)
        notifications += marked[link][PortCounter::Notifications] * share * spots.rates()[i] /
                         spots.loads()[link];
    }
    for (const auto [link, share] : problem.footprint(i)) {
      if (link < countOf(marked))
        counters[reversed(link)][PortCounter::Packets] += static_cast<float>(notifications * share);
    }
  }
  return counters;
}

void accumulate(FabricCounters& total, const FabricCounters& own, const Router& router,
                double timeShare) {
  for (int link = 0; link < countOf(own); ++link) {
    const PortCounters& added =
        own[router.poolsLinks() ? router.cluster().graph->poolOf(link) : link];
    PortCounters& sum = total[link];
    for (const PortCounter counter : allPortCounters) {
      sum[counter] = counter == PortCounter::Queue
                         ? std::max(sum[counter], added[counter])
                         : sum[counter] + static_cast<float>(timeShare) * added[counter];
    }
    sum.senders = std::max(sum.senders, added.senders);
    sum.victims = std::max(sum.victims, added.victims);
    sum.pausedLinks = std::max(sum.pausedLinks, added.pausedLinks);
    if (sum.pauseOrigin < 0) sum.pauseOrigin = added.pauseOrigin;
  }
}

/// What the scheduler leaves to a class while another keeps the link busy: their weights are equal.
constexpr double leastShareOfClass = 0.5;

void addCheckpointWrite(QueueCounters& queues, const PortStates& states, Router& router,
                        const TrainingResult& training, StoragePath storage) {
  const Cluster& cluster = router.cluster();
  FlowProblem problem(cluster.capacities);
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    const double busy = Seconds(training.loads.busySeconds[link]) / training.step;
    problem.scaleCapacity(link, std::max(leastShareOfClass, 1 - busy));
  }
  const ByteRate rate = training.run.checkpointSize / training.run.checkpointWrite;
  addStreams(problem,
             storageStreams(router, training.routing, training.tenants.front().gpus, rate, true));
  addCounters(queues, storage == StoragePath::Priority ? PortQueue::Storage : PortQueue::Training,
              states, router, problem, 1);
}

}  // namespace

int priorityOf(PortQueue queue, const TransportConfig& config) {
  if (queue == PortQueue::Notifications) return notificationPriority;
  return queue == PortQueue::Storage ? config.storagePriority.value_or(config.trainingPriority)
                                     : config.trainingPriority;
}

QueueCounters idleQueues(const Cluster& cluster, const TransportConfig& config) {
  const FabricCounters idle(cluster.directedLinks());
  QueueCounters queues{{PortQueue::Training, idle}};
  if (config.storagePriority) queues[PortQueue::Storage] = idle;
  if (config.scheme == Scheme::Dcqcn && config.hasNotificationClass)
    queues[PortQueue::Notifications] = idle;
  return queues;
}

void addCounters(QueueCounters& queues, PortQueue queue, const PortStates& states,
                 const Router& router, const FlowProblem& problem, double timeShare) {
  const Cluster& cluster = router.cluster();
  const TransportConfig& config = states.config();
  const HotSpots spots(router, problem);
  FabricCounters own(cluster.directedLinks());
  std::vector<HotPort> pausing;
  for (const HotPort& port : spots.ports()) {
    const PortState state = states.of(port.senders, cluster.fabric->links[linkOf(port.link)].rate);
    const double packets = spots.loads()[port.link] * state.throughput / config.mtu.value();
    own[port.link][PortCounter::Queue] = static_cast<float>(state.peakQueue.value());
    own[port.link][PortCounter::EcnMarks] = static_cast<float>(packets * state.markedShare);
    own[port.link][PortCounter::Notifications] = static_cast<float>(state.notificationsPerSecond);
    own[port.link].senders = port.senders;
    if (spreadsPauses(state)) pausing.push_back(port);
  }
  std::vector<double> lossOn(cluster.directedLinks());
  if (!pausing.empty()) countPauses(own, config, router, spots.spreadPauses(pausing), lossOn);
  countPackets(own, config, cluster, spots, lossOn);
  accumulate(queues.at(queue), own, router, timeShare);
  accumulate(
      queues.at(queues.contains(PortQueue::Notifications) ? PortQueue::Notifications : queue),
      notificationsSent(own, spots, problem), router, timeShare);
}

QueueCounters countersOfJob(const Cluster& cluster, const PortStates& states,
                            const TrainingResult& training, StoragePath storage,
                            const CancelToken& cancel) {
  QueueCounters queues = idleQueues(cluster, states.config());
  Router router(cluster);
  for (const AxisResult& axis : training.axes) {
    if (!axis.crossesFabric) continue;
    const LaidPhase phase =
        layPhase(router, training.routing,
                 collectivesOf(training.job, axis.axis, training.tenants.front().gpus), cancel);
    addCounters(queues, PortQueue::Training, states, router, phase.problem,
                std::min(1.0, axis.time.transfer * axis.traffic.timesPerStep / training.step));
  }
  if (storage != StoragePath::Separate)
    addCheckpointWrite(queues, states, router, training, storage);
  return queues;
}

LinkValues counterValues(const FabricCounters& counters, PortCounter counter) {
  LinkValues values;
  for (int link = 0; link < countOf(counters) / 2; ++link) {
    values.ofLink.push_back(
        std::max(counters[upwards(link)][counter], counters[downwards(link)][counter]));
    values.fullScale = std::max<double>(values.fullScale, values.ofLink.back());
  }
  if (values.fullScale == 0) values.fullScale = 1;
  return values;
}

}  // namespace weft
