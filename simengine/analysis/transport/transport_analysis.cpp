#include "simengine/analysis/transport/transport_analysis.h"

#include <functional>

#include "model/checks/simulation/transport.h"
#include "simengine/collectives/traffic.h"
#include "simengine/flow/parallel.h"
#include "simengine/study/transport_checks.h"
#include "simengine/transport/congestion.h"
#include "simengine/transport/storage_path.h"
#include "simengine/workloads/training/training.h"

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
  const RoutingOptions options = RoutingOptions::from(analysis.study.settings(), cluster);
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

/// Under the job's own hash seed.
std::optional<Seconds> stepWithLoss(const TransportAnalysis& analysis, const LossOutcome& tried,
                                    const CancelToken& cancel) {
  Settings settings = analysis.study.settings();
  settings.set(setting::loss, QString::number(tried.loss));
  settings.set(setting::selectiveRepeat, tried.retransmission.isSelective ? "yes" : "no");
  const Simulation& usual = analysis.study.simulation(cancel);
  // What serving sends beside the job changes with the loss too.
  if (usual.serving) {
    const Study both = analysis.study.with(settings);
    const auto& training = both.simulation(cancel).training;
    return training ? std::optional(training->step) : std::nullopt;
  }
  Cluster lossy = *analysis.cluster;
  lossy.congestion = congestionModelOf(lossy, analysis.inventory->facility, settings);
  return stepOn(lossy, settings, *usual.training, cancel);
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
  std::vector<std::function<void()>> trials;
  for (const bool isSelective : {false, true}) {
    for (const double loss : {slightLoss, triedOnJob, heavyLoss}) {
      analysis.losses.push_back({loss, analysis.config.retransmission});
      analysis.losses.back().retransmission.isSelective = isSelective;
      if (loss != triedOnJob || !analysis.step) continue;
      trials.emplace_back([&, index = analysis.losses.size() - 1] {
        analysis.losses[index].step = stepWithLoss(analysis, analysis.losses[index], cancel);
      });
    }
  }
  if (analysis.cycle.empty() && analysis.config.scheme != Scheme::UltraEthernet)
    trials.emplace_back([&] { analysis.detour = findDetourCycle(*analysis.cluster, cancel); });
  forEachInParallel(countOf(trials), [&](int i) { trials[i](); });
}

}  // namespace weft
