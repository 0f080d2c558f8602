#include "simengine/analysis/transport/transport_analysis.h"

#include "model/core/tr.h"
#include "simengine/collectives/traffic.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/transport_checks.h"

namespace weft {
namespace {

IncastOutcome incastOn(const TransportConfig& config, int senders) {
  return {config.scheme, senders, config.portWith(senders, config.portRate).fullAt,
          config.settled(senders, config.portRate)};
}

LosslessEnvelope envelopeOf(const TransportConfig& config, int chosenSenders,
                            const CancelToken& cancel) {
  constexpr int mostPlotted = 1024;
  LosslessEnvelope envelope;
  bool hasPaused = false;
  for (int senders = 2; senders <= mostPlotted; senders *= 2) {
    cancel.throwIfCancelled();
    envelope.bySenders.push_back(incastOn(config, senders));
    hasPaused = hasPaused || envelope.bySenders.back().settled.heldShare > 0;
    if (!hasPaused) envelope.mostUnpaused = senders;
  }
  if (!config.usesPfc()) {
    envelope.isLossless = config.scheme == Scheme::Credits;
    return envelope;
  }
  const BufferPlan& buffer = config.buffer;
  if (config.holdsBackAt(buffer.ports) > buffer.shared())
    envelope.mostLossless = static_cast<int>(buffer.shared() / config.xoff);
  // Headroom that follows the cables can grow until the buffer is used up.
  const Bytes most = config.fixedHeadroom ? config.headroomOn(config.neediestLink)
                                          : buffer.size / (buffer.ports * config.losslessClasses());
  envelope.longestCable = cableCoveredBy(most, config.neediestRate, config.mtu);
  envelope.isLossless = config.shortfallOn(config.neediestLink) == 0 &&
                        chosenSenders <= envelope.mostLossless.value_or(chosenSenders);
  if (!config.fixedHeadroom && buffer.headroom < buffer.size)
    envelope.longestCable = std::max(envelope.longestCable, config.neediestLength);
  return envelope;
}

QueueCounters countersOfPattern(const TransportAnalysis& study, const PortStates& states,
                                const Settings& settings, const CancelToken& cancel) {
  const Cluster& cluster = study.cluster;
  const RoutingOptions options = RoutingOptions::from(settings, cluster.transport);
  const Bytes size = gigabytes(1);
  std::vector<TrafficFlow> flows =
      makeTraffic(cluster, TrafficPattern::Permutation, size, options.seed);
  if (study.traffic == CountedTraffic::Incast) {
    const std::vector<TrafficFlow> incast =
        makeTraffic(cluster, TrafficPattern::Incast, size, options.seed, study.senders);
    std::vector<bool> isSending(cluster.gpuCount());
    for (const TrafficFlow& flow : incast) isSending[flow.from] = true;
    std::erase_if(flows, [&](const TrafficFlow& flow) {
      return isSending[flow.from] || flow.to == incast.front().to;
    });
    flows.insert(flows.end(), incast.begin(), incast.end());
  }
  Router router(cluster);
  const RoutedTraffic routed = routeTraffic(router, options, flows, cancel);
  QueueCounters queues = idleQueues(cluster, study.config);
  addCounters(queues, PortQueue::Training, states, router, routed.problem, 1);
  return queues;
}

}  // namespace

QString countedTrafficTitle(CountedTraffic traffic) {
  return QStringList{Tr::tr("The training job"), Tr::tr("An incast amid other traffic"),
                     Tr::tr("A permutation")}
      .at(static_cast<int>(traffic));
}

TransportAnalysis analyseTransport(const Scenario& scenario, const Evaluation& evaluation,
                                   CountedTraffic traffic, const CancelToken& cancel) {
  const Settings& settings = scenario.settings;
  const Facility& facility = evaluation.inventory->facility;
  const FaultMask& faults = evaluation.simulation->faults;
  TransportAnalysis study{
      .inventory = evaluation.inventory,
      .cluster = clusterAtRestart(evaluation.inventory->fabric, facility, settings, faults),
      .senders = settings.get(setting::incastSenders),
      .traffic = traffic};
  study.config = transportConfig(study.cluster, facility, settings);
  if (!study.config.hasSwitches())
    throw InputError(Tr::tr("The compute network has no linked switch, so it has no queues."));
  study.onset = study.config.onset(study.senders, plottedOnset);
  for (const Scheme scheme :
       {Scheme::Dcqcn, Scheme::PfcAlone, Scheme::Credits, Scheme::UltraEthernet}) {
    TransportConfig other = study.config;
    other.scheme = scheme;
    study.alternatives.push_back(incastOn(other, study.senders));
  }
  study.envelope = envelopeOf(study.config, study.senders, cancel);

  const PortStates states(study.config);
  const TrainingResult* training = evaluation.training();
  if (training != nullptr) study.step = training->step;
  if (traffic != CountedTraffic::Job) {
    study.queues = countersOfPattern(study, states, settings, cancel);
  } else if (training != nullptr) {
    study.queues = countersOfJob(study.cluster, states, *training, storagePathOf(settings), cancel);
  } else {
    study.queues = idleQueues(study.cluster, study.config);
  }
  if (study.config.scheme != Scheme::UltraEthernet)
    study.cycle = findBufferCycle(study.cluster, cancel);
  study.findings = checkTransport(study.cluster, facility, settings, faults, cancel);
  return study;
}

void addWhatIfs(TransportAnalysis& study, const Scenario& scenario, const FaultMask& faults,
                const CancelToken& cancel) {
  constexpr double triedOnJob = 1e-3;
  const Inventory& inventory = *study.inventory;
  for (const bool isSelective : {false, true}) {
    for (const double loss : {1e-4, triedOnJob, 1e-2}) {
      LossOutcome& outcome =
          study.losses.emplace_back(LossOutcome{loss, study.config.retransmission});
      outcome.retransmission.isSelective = isSelective;
      if (loss != triedOnJob || !study.step) continue;
      Settings lossy = scenario.settings;
      lossy.set(setting::loss, QString::number(loss));
      lossy.set(setting::selectiveRepeat, isSelective ? "yes" : "no");
      outcome.step =
          simulateTraining(clusterAtRestart(inventory.fabric, inventory.facility, lossy, faults),
                           scenario.model, lossy, cancel)
              .step;
    }
  }
  if (study.cycle.empty() && study.config.scheme != Scheme::UltraEthernet)
    study.detour = findDetourCycle(study.cluster, inventory.facility, faults, cancel);
}

}  // namespace weft
