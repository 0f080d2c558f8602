#include "simengine/analysis/audit/diagnosis.h"

#include <cmath>
#include <set>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// The chance of blaming an innocent fabric, shared among all the counters that are tested.
constexpr double falseAlarmChance = 0.01;
constexpr int fewestUsualSteps = 5;
/// Of the lost time, to blame the network; and of the switches, to clear it.
constexpr double leastShareExplained = 0.5;
constexpr double leastShareWatched = 0.9;
constexpr int seriesTriedAtOtherLags = 16;
constexpr int mostLagsEachWay = 200;

class Diagnostician {
 public:
  Diagnostician(const CablePlan& plan, const Counters& counters, const CancelToken& cancel)
      : plan_(plan), counters_(counters), cancel_(cancel), places_(placeCounters(counters, plan)) {
    result_.notes = counters.notes;
    survey();
  }

  Diagnosis run(const std::optional<StepTimes>& times, const ClockOptions& clocks) {
    const QString obstacle =
        times
            ? takeSteps(*times, clocks.offset.value())
            : Tr::tr("Without the job's step times, nothing shows whether these events slowed it.");
    if (obstacle.isEmpty()) findSuspects();
    result_.origins =
        tracePauses(counters_, implicated_.empty() ? active_ : implicated_, plan_, places_);
    if (obstacle.isEmpty()) {
      judge(std::max(clocks.error.value(), counters_.clockError));
    } else {
      cannotTell(obstacle);
    }
    return std::move(result_);
  }

 private:
  void survey() {
    std::set<QString> strangers;
    std::set<QString> loosePorts;
    for (int i = 0; i < countOf(counters_.series); ++i) {
      const CounterSeries& series = counters_.series[i];
      const double total = series.total();
      if (total > 0) active_.push_back(i);
      std::vector<double>& values = result_.byLink[series.signal];
      values.resize(plan_.cables.size());
      if (places_[i].device < 0) strangers.insert(series.device);
      if (places_[i].device >= 0 && places_[i].link < 0)
        loosePorts.insert(portTitle(series.device, series.port));
      if (places_[i].link < 0) continue;
      double& value = values[places_[i].link];
      value = series.signal == Signal::Depth ? std::max(value, total) : value + total;
    }
    if (!strangers.empty()) {
      result_.notes << Tr::tr(
                           "Devices that the design lacks: %1, such as %2. Import the cluster's "
                           "wiring to place them.")
                           .arg(formatCount(countOf(strangers)), *strangers.begin());
    }
    if (!loosePorts.empty()) {
      result_.notes << Tr::tr("Ports that have no link in the design: %1, such as %2.")
                           .arg(formatCount(countOf(loosePorts)), *loosePorts.begin());
    }
  }

  /// Gives what keeps the steps from being compared, if anything.
  QString takeSteps(const StepTimes& times, double offset) {
    std::vector<JobStep> covered;
    for (const JobStep& step : times.steps) {
      const JobStep moved{step.start + offset, step.end + offset};
      if (moved.start >= counters_.start - counters_.interval &&
          moved.end <= counters_.end + counters_.interval)
        covered.push_back(moved);
    }
    if (times.hasDates && counters_.hasDates && times.hasZone != counters_.hasZone) {
      result_.notes << Tr::tr(
          "Only one of the two files gives a time zone; the other is read as UTC.");
    }
    if (covered.empty()) {
      return Tr::tr(
                 "The counters and the steps cover different times: their starts are %1 apart. If "
                 "the clocks or time zones differ, give the offset.")
          .arg(formatDuration(
              Seconds(std::abs(times.steps.front().start + offset - counters_.start))));
    }
    if (covered.size() < times.steps.size()) {
      result_.notes << Tr::tr("Steps outside the time of the counters, and left out: %1.")
                           .arg(formatCount(countOf(times.steps) - countOf(covered)));
    }
    result_.steps = rateSteps(std::move(covered), counters_.interval);
    const RatedSteps& rated = result_.steps;
    if (countOf(rated.steps) - countOf(rated.slow) < fewestUsualSteps)
      return Tr::tr("The counters cover too few steps to know the job's usual pace.");
    if (countOf(rated.usual) >= fewestUsualSteps || active_.empty()) return {};
    return Tr::tr(
               "The counters are sampled every %1, too seldom to tell slow steps from their "
               "neighbours.")
        .arg(formatDuration(Seconds(counters_.interval)));
  }

  void findSuspects() {
    const RatedSteps& rated = result_.steps;
    for (const int index : active_) {
      cancel_.throwIfCancelled();
      tested_.push_back(coincidenceOf(counters_.series[index], rated));
      tested_.back().series = index;
    }
    std::ranges::stable_sort(tested_, {}, &Coincidence::chance);
    std::set<int> explained;
    for (const Coincidence& found : tested_) {
      if (found.chance * countOf(tested_) > falseAlarmChance) break;
      const CounterSeries& series = counters_.series[found.series];
      implicated_.push_back(found.series);
      explained.insert(found.slowStepsHit.begin(), found.slowStepsHit.end());
      result_.suspects.push_back({series.device, series.port, series.signal,
                                  places_[found.series].link, countOf(found.slowStepsHit),
                                  found.usualStepsHit, series.total()});
    }
    double lost = 0;
    for (const int step : rated.slow) lost += rated.timeLost(step);
    for (const int step : explained) result_.shareOfLostTime += rated.timeLost(step) / lost;
  }

  /// The median length of a run of slow steps.
  [[nodiscard]] double eventDuration() const {
    const RatedSteps& rated = result_.steps;
    std::vector<double> runs;
    for (int i = 0; i < countOf(rated.slow); ++i) {
      if (i == 0 || rated.slow[i] != rated.slow[i - 1] + 1) runs.push_back(0);
      runs.back() += rated.steps[rated.slow[i]].duration();
    }
    std::ranges::sort(runs);
    return runs[runs.size() / 2];
  }

  /// A shift of the steps at which a bursty counter does rise with the slow ones.
  [[nodiscard]] std::optional<double> lagThatFits() const {
    std::vector<std::pair<double, int>> bursty;
    for (const int index : active_) {
      double sum = 0;
      double squares = 0;
      for (const CounterSpan& span : counters_.series[index].spans) {
        sum += span.amount;
        squares += span.amount * span.amount;
      }
      // Nearest to being active for just as long as the steps are slow.
      const double activeTime = sum * sum / squares * counters_.interval;
      bursty.emplace_back(std::abs(std::log(activeTime / (result_.steps.usualDuration *
                                                          countOf(result_.steps.slow)))),
                          index);
    }
    std::ranges::sort(bursty);
    bursty.resize(std::min(countOf(bursty), seriesTriedAtOtherLags));
    const double stride = eventDuration() / 2;
    const int lags = static_cast<int>(
        std::min<double>(mostLagsEachWay, (counters_.end - counters_.start) / 2 / stride));
    std::optional<double> best;
    double bestChance = falseAlarmChance / std::max(1, 2 * lags * countOf(bursty));
    for (int i = 2; i < 2 * lags + 2; ++i) {
      cancel_.throwIfCancelled();
      const int strides = i % 2 == 0 ? i / 2 : -(i / 2);
      for (const auto& entry : bursty) {
        const double chance =
            coincidenceOf(counters_.series[entry.second], result_.steps, strides * stride).chance;
        if (chance >= bestChance) continue;
        bestChance = chance;
        best = strides * stride;
      }
    }
    return best;
  }

  void judge(double clockError) {
    const RatedSteps& rated = result_.steps;
    if (active_.empty()) {
      clearNetwork(Tr::tr("No port shows a queue, a pause, an ECN mark or a drop."));
    } else if (rated.slow.empty()) {
      cannotTell(Tr::tr("All %1 steps take about %2, so there are no slow ones to line the "
                        "counters up with. A steady "
                        "shortfall shows in nccl-tests, and against the predicted step time.")
                     .arg(formatCount(countOf(rated.steps)),
                          formatDuration(Seconds(rated.usualDuration))));
    } else if (clockError > eventDuration()) {
      cannotTell(
          Tr::tr("The clocks may disagree by %1, and the slow spells last only %2.")
              .arg(formatDuration(Seconds(clockError)), formatDuration(Seconds(eventDuration()))));
    } else if (result_.shareOfLostTime >= leastShareExplained) {
      blameNetwork();
    } else if (const auto lag = lagThatFits()) {
      cannotTell(Tr::tr("Congestion does not line up with the slow steps, but would if about %1 s "
                        "were added to the steps' "
                        "times. Check the clocks, and give the offset if they do disagree.")
                     .arg(formatNumber(*lag)));
    } else if (!implicated_.empty()) {
      cannotTell(Tr::tr("Congestion at %1 goes with only %2 of the time lost in slow steps. The "
                        "rest has another cause.")
                     .arg(portTitle(result_.suspects[0].device, result_.suspects[0].port),
                          formatPercent(result_.shareOfLostTime)));
    } else if (const Coincidence* hint = strongestHint()) {
      const CounterSeries& series = counters_.series[hint->series];
      cannotTell(Tr::tr("Counters of %1 rise in %2 of %3 slow steps, which is too few to rule out "
                        "chance. Record for longer.")
                     .arg(portTitle(series.device, series.port),
                          formatCount(countOf(hint->slowStepsHit)),
                          formatCount(countOf(rated.slow))));
    } else {
      clearNetwork(
          Tr::tr(
              "%1 of %2 steps are slow, and no port is more congested in them than in the others.")
              .arg(formatCount(countOf(rated.slow)), formatCount(countOf(rated.steps))));
    }
  }

  /// Raised in most slow steps and in few others, without being beyond doubt.
  [[nodiscard]] const Coincidence* strongestHint() const {
    const auto found = std::ranges::find_if(tested_, [&](const Coincidence& one) {
      return countOf(one.slowStepsHit) * 2 >= countOf(result_.steps.slow) &&
             one.usualStepsHit * 10 <= countOf(result_.steps.usual);
    });
    return found == tested_.end() ? nullptr : &*found;
  }

  void blameNetwork() {
    // Drops say more than the queues and marks that follow from them.
    const auto weight = [](const Suspect& one) {
      return std::tuple(one.slowStepsHit, one.signal == Signal::Drops, one.signal == Signal::Depth,
                        one.total);
    };
    std::ranges::stable_sort(result_.suspects, std::greater(), weight);
    const Suspect& first = result_.suspects.front();
    std::tie(result_.device, result_.port, result_.link) =
        std::tie(first.device, first.port, first.link);
    if (!result_.origins.empty()) {
      const PauseOrigin& origin = result_.origins.front();
      std::tie(result_.device, result_.port, result_.link) =
          std::tie(origin.device, origin.port, origin.link);
    }
    result_.verdict = Verdict::Network;
    result_.headline = Tr::tr("The network, here: %1").arg(portTitle(result_.device, result_.port));
    result_.reason =
        Tr::tr(
            "Congestion goes with %1 of the time lost in slow steps. The clearest sign is at %2 "
            "(%3): raised in %4 of %5 "
            "slow steps, and in %6 of %7 others.")
            .arg(formatPercent(result_.shareOfLostTime), portTitle(first.device, first.port),
                 signalTitle(first.signal), formatCount(first.slowStepsHit),
                 formatCount(countOf(result_.steps.slow)), formatCount(first.usualStepsHit),
                 formatCount(countOf(result_.steps.usual)));
  }

  /// Silence clears only what was listened to.
  void clearNetwork(const QString& reason) {
    std::vector<bool> isWatched(plan_.devices.size());
    for (const CounterPlace& place : places_) {
      if (place.device >= 0) isWatched[place.device] = true;
    }
    int switches = 0;
    int watched = 0;
    for (int i = 0; i < countOf(plan_.devices); ++i) {
      if (*plan_.devices[i].isServer || plan_.devices[i].network != Network::Compute) continue;
      ++switches;
      watched += isWatched[i] ? 1 : 0;
    }
    const auto has = [&](Signal signal) { return result_.byLink.contains(signal); };
    if (watched < leastShareWatched * switches) {
      cannotTell(reason + ' ' +
                 Tr::tr("But the counters cover only %1 of the design's %2 compute switches.")
                     .arg(formatCount(watched), formatCount(switches)));
    } else if (!has(Signal::Drops) || result_.byLink.size() < 2) {
      cannotTell(reason + ' ' +
                 Tr::tr("But to clear the fabric, the counters must include drops, and pauses, ECN "
                        "marks or queue depth."));
    } else {
      result_.verdict = Verdict::NotNetwork;
      result_.headline =
          Tr::tr("Not the network: look at data loading, storage, placement or the model");
      result_.reason = reason;
    }
  }

  void cannotTell(const QString& reason) {
    result_.headline = Tr::tr("This data cannot tell");
    result_.reason = reason;
  }

  const CablePlan& plan_;
  const Counters& counters_;
  const CancelToken& cancel_;
  std::vector<CounterPlace> places_;
  std::vector<int> active_;  ///< the series in which anything happened
  std::vector<Coincidence> tested_;
  std::vector<int> implicated_;
  Diagnosis result_;
};

}  // namespace

Diagnosis diagnose(const CablePlan& plan, const Counters& counters,
                   const std::optional<StepTimes>& times, const ClockOptions& clocks,
                   const CancelToken& cancel) {
  return Diagnostician(plan, counters, cancel).run(times, clocks);
}

QString portTitle(const QString& device, const QString& port) {
  return port.isEmpty() ? device : Tr::tr("%1 [%2]").arg(device, port);
}

}  // namespace weft
