#include "simengine/analysis/transport/transport_analysis.h"

#include "model/checks/simulation/transport.h"
#include "simengine/collectives/traffic.h"
#include "simengine/study/transport_checks.h"
#include "simengine/transport/storage_path.h"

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

QueueCounters countersOfPattern(const TransportAnalysis& analysis, const PortStates& states,
                                const CancelToken& cancel) {
  const Cluster& cluster = *analysis.cluster;
  const RoutingOptions options = RoutingOptions::from(analysis.study.settings(), cluster.transport);
  const Bytes size = gigabytes(1);
  std::vector<TrafficFlow> flows =
      makeTraffic(cluster, TrafficPattern::Permutation, size, options.seed);
  if (analysis.traffic == CountedTraffic::Incast) {
    const std::vector<TrafficFlow> incast =
        makeTraffic(cluster, TrafficPattern::Incast, size, options.seed, analysis.senders);
    std::vector<bool> isSending(cluster.gpuCount());
    for (const TrafficFlow& flow : incast) isSending[flow.from] = true;
    std::erase_if(flows, [&](const TrafficFlow& flow) {
      return isSending[flow.from] || flow.to == incast.front().to;
    });
    flows.insert(flows.end(), incast.begin(), incast.end());
  }
  Router router(cluster);
  const RoutedTraffic routed = routeTraffic(router, options, flows, cancel);
  QueueCounters queues = idleQueues(cluster, analysis.config);
  addCounters(queues, PortQueue::Training, states, router, routed.problem, 1);
  return queues;
}

}  // namespace

TransportAnalysis analyseTransport(const Study& study, CountedTraffic traffic,
                                   const CancelToken& cancel) {
  const Settings& settings = study.settings();
  const Inventory& inventory = study.inventory(cancel);
  const Cluster& cluster = study.cluster(cancel);
  TransportAnalysis analysis{.study = study,
                             .inventory = &inventory,
                             .cluster = &cluster,
                             .config = transportConfig(cluster, inventory.facility, settings),
                             .senders = settings.get(setting::incastSenders),
                             .traffic = traffic};
  const TransportConfig& config = analysis.config;
  if (!config.hasSwitches()) refuse(refusal::noQueues);
  analysis.onset = config.onset(analysis.senders, plottedOnset);
  for (const Scheme scheme :
       {Scheme::Dcqcn, Scheme::PfcAlone, Scheme::Credits, Scheme::UltraEthernet}) {
    TransportConfig other = config;
    other.scheme = scheme;
    analysis.alternatives.push_back(incastOn(other, analysis.senders));
  }
  analysis.envelope = envelopeOf(config, analysis.senders, cancel);

  const PortStates states(config);
  const Simulation& simulation = study.simulation(cancel);
  if (simulation.training) analysis.step = simulation.training->step;
  if (traffic != CountedTraffic::Job) {
    analysis.queues = countersOfPattern(analysis, states, cancel);
  } else if (simulation.training) {
    analysis.queues =
        countersOfJob(cluster, states, *simulation.training, storagePathOf(settings), cancel);
  } else {
    analysis.queues = idleQueues(cluster, config);
  }
  if (config.scheme != Scheme::UltraEthernet) analysis.cycle = findBufferCycle(cluster, cancel);
  analysis.findings =
      checkTransport(cluster, inventory.facility, settings, simulation.faults, cancel);
  return analysis;
}

void addWhatIfs(TransportAnalysis& analysis, const CancelToken& cancel) {
  constexpr double slightLoss = 1e-4;
  constexpr double triedOnJob = 1e-3;
  constexpr double heavyLoss = 1e-2;
  for (const bool isSelective : {false, true}) {
    for (const double loss : {slightLoss, triedOnJob, heavyLoss}) {
      LossOutcome& outcome =
          analysis.losses.emplace_back(LossOutcome{loss, analysis.config.retransmission});
      outcome.retransmission.isSelective = isSelective;
      if (loss != triedOnJob || !analysis.step) continue;
      Settings settings = analysis.study.settings();
      settings.set(setting::loss, QString::number(loss));
      settings.set(setting::selectiveRepeat, isSelective ? "yes" : "no");
      const Study lossy = analysis.study.with(settings);
      if (const auto& training = lossy.simulation(cancel).training) outcome.step = training->step;
    }
  }
  if (analysis.cycle.empty() && analysis.config.scheme != Scheme::UltraEthernet)
    analysis.detour = findDetourCycle(*analysis.cluster, cancel);
}

}  // namespace weft
