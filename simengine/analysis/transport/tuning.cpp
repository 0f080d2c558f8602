#include "simengine/analysis/transport/tuning.h"

#include <array>
#include <cmath>
#include <set>

#include "model/checks/simulation/transport.h"

namespace weft {
namespace {

// What each harm costs, in shares of settled throughput. These are preferences, not measurements.
constexpr double onsetWeight = 0.25;
constexpr double pauseWeight = 4;
constexpr double weightOfRoundTripInQueue = 0.004;

// The coarse grid has Kmin and Kmax in multiples of Xoff. Each stride is a factor, tried both ways.
constexpr std::array gridKmins{0.08, 0.25, 0.75};
constexpr std::array gridKmaxes{1.0, 2.0};
constexpr std::array gridPmaxes{0.01, 0.03, 0.1, 0.3};
constexpr std::array searchStrides{1.8, 1.4, 1.15};

TuningScore scoreOf(const TransportConfig& config, const std::vector<int>& incasts) {
  TuningScore score;
  for (const int senders : incasts) {
    const PortState settled = config.settled(senders, config.portRate);
    const PortState onset = config.onset(senders, plottedOnset).overall;
    const Seconds delay = settled.meanQueue / toByteRate(config.portRate);
    score.settledThroughput = std::min(score.settledThroughput, settled.throughput);
    score.onsetThroughput = std::min(score.onsetThroughput, onset.throughput);
    score.pausedShare = std::max(score.pausedShare, settled.heldShare);
    score.queueDelay = std::max(score.queueDelay, delay);
    score.cost += 1 - settled.throughput + onsetWeight * (1 - onset.throughput + onset.heldShare) +
                  pauseWeight * settled.heldShare +
                  weightOfRoundTripInQueue * (delay / config.roundTrip);
  }
  return score;
}

/// In whole kilobytes and per cent, as switches take them. Marking begins before one input is
/// paused, and is complete before two are.
EcnMarking allowedMarking(EcnMarking marking, const TransportConfig& config) {
  const auto whole = [](Bytes size) {
    return Bytes(1e3 * std::clamp(std::floor(size.value() / 1e3), 1.0, 1e5));
  };
  marking.kmin = whole(std::min(marking.kmin, config.xoff * 0.75));
  marking.kmax =
      std::max(marking.kmin + Bytes(1e3), whole(std::min(marking.kmax, config.holdsBackAt(2))));
  marking.pmax = std::clamp(std::round(marking.pmax * 100), 1.0, 100.0) / 100;
  return marking;
}

/// A coarse grid, because the cost has several hollows, and then steps from its best point.
void searchMarking(Tuning& tuning, const CancelToken& cancel) {
  TransportConfig trial = tuning.after;
  tuning.scoreAfter.cost = std::numeric_limits<double>::infinity();
  const auto attempt = [&](const EcnMarking& marking) {
    cancel.throwIfCancelled();
    trial.marking = allowedMarking(marking, trial);
    const TuningScore score = scoreOf(trial, tuning.senders);
    if (score.cost >= tuning.scoreAfter.cost) return;
    tuning.scoreAfter = score;
    tuning.after.marking = trial.marking;
  };
  attempt(tuning.before.marking);
  for (const double start : gridKmins) {
    for (const double end : gridKmaxes) {
      for (const double pmax : gridPmaxes) attempt({trial.xoff * start, trial.xoff * end, pmax});
    }
  }
  for (const double stride : searchStrides) {
    for (const double factor : {stride, 1 / stride}) {
      const EcnMarking& best = tuning.after.marking;
      attempt({best.kmin * factor, best.kmax, best.pmax});
      attempt({best.kmin, best.kmax * factor, best.pmax});
      attempt({best.kmin, best.kmax, best.pmax * factor});
    }
  }
}

}  // namespace

Tuning tuneTransport(const TransportAnalysis& analysis, const CancelToken& cancel) {
  if (analysis.config.scheme != Scheme::Dcqcn) refuse(refusal::nothingToTune);
  std::set<int> incasts{2, std::clamp(countOf(analysis.cluster->nics) - 1, 2, analysis.senders)};
  incasts.insert(
      std::max(2, std::ranges::max(analysis.counters(), {}, &PortCounters::senders).senders));
  Tuning tuning{.senders = {incasts.begin(), incasts.end()}, .before = analysis.config};
  tuning.scoreBefore = scoreOf(tuning.before, tuning.senders);

  // The least headroom that drops nothing leaves the most for Xoff, and a later pause never harms.
  tuning.settings = {{setting::headroom.key, "auto"},
                     {setting::xoff.key, "auto"},
                     {setting::notificationClass.key, "auto"}};
  Settings freed = analysis.study.settings();
  for (const Assignment& assignment : tuning.settings) freed.unset(settingByKey(assignment.key));
  tuning.after = transportConfig(*analysis.cluster, analysis.inventory->facility, freed);
  searchMarking(tuning, cancel);
  const EcnMarking& best = tuning.after.marking;
  tuning.settings.push_back({setting::ecnKmin.key, QString::number(best.kmin.value() / 1e3)});
  tuning.settings.push_back({setting::ecnKmax.key, QString::number(best.kmax.value() / 1e3)});
  tuning.settings.push_back({setting::ecnPmax.key, QString::number(best.pmax * 100)});
  return tuning;
}

}  // namespace weft
