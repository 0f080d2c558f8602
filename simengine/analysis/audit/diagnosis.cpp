#include "simengine/analysis/audit/diagnosis.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

#include "model/core/integers.h"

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

int gravityOf(Signal signal) {
  switch (signal) {
    case Signal::Depth:
      return 0;
    case Signal::PausesReceived:
      return 1;
    case Signal::PausesSent:
      return 2;
    case Signal::EcnMarks:
      return 3;
    case Signal::Drops:
      return 4;
    case Signal::LinkDowns:
      return 5;
  }
  return 0;
}

UnplacedNames unplacedOf(const std::set<std::pair<QString, QString>>& names) {
  if (names.empty()) return {};
  return {.count = countOf(names), .device = names.begin()->first, .port = names.begin()->second};
}

class Diagnostician {
 public:
  Diagnostician(const CablePlan& plan, const Counters& counters, const CancelToken& cancel)
      : plan_(plan), counters_(counters), cancel_(cancel), places_(placeCounters(counters, plan)) {
    result_.readerNotes = counters.notes;
    result_.sampleInterval = Seconds(counters.interval);
    survey();
  }

  Diagnosis run(const std::optional<StepTimes>& times, const ClockOptions& clocks) {
    result_.clockError = std::max(clocks.error, Seconds(counters_.clockError));
    const std::optional<Evidence> obstacle =
        times ? takeSteps(*times, clocks.offset.value()) : Evidence::NoStepTimes;
    if (!obstacle) findSuspects();
    result_.origins =
        tracePauses(counters_, implicated_.empty() ? active_ : implicated_, plan_, places_);
    result_.evidence = obstacle ? *obstacle : weighEvidence();
    if (result_.evidence == Evidence::SuspectsFit) blameNetwork();
    if (result_.evidence == Evidence::NoCongestion || result_.evidence == Evidence::NoCoincidence)
      clearNetwork();
    return std::move(result_);
  }

 private:
  void survey() {
    std::set<std::pair<QString, QString>> strangers;
    std::set<std::pair<QString, QString>> loosePorts;
    for (int i = 0; i < countOf(counters_.series); ++i) {
      const CounterSeries& series = counters_.series[i];
      const double total = series.total();
      if (total > 0) active_.push_back(i);
      if (series.stuckAt > 0 && result_.stuckCounters++ == 0) result_.firstStuck = series;
      std::vector<double>& values = result_.byLink[series.signal];
      values.resize(plan_.cables.size());
      if (places_[i].device < 0) strangers.emplace(series.device, QString());
      if (places_[i].device >= 0 && places_[i].link < 0)
        loosePorts.emplace(series.device, series.port);
      if (places_[i].link < 0) continue;
      double& value = values[places_[i].link];
      value = series.signal == Signal::Depth ? std::max(value, total) : value + total;
    }
    result_.unknownDevices = unplacedOf(strangers);
    result_.unlinkedPorts = unplacedOf(loosePorts);
  }

  /// Gives what keeps the steps from being compared, if anything.
  std::optional<Evidence> takeSteps(const StepTimes& times, double offset) {
    std::vector<JobStep> covered;
    for (const JobStep& step : times.steps) {
      const JobStep moved{step.start + offset, step.end + offset};
      if (moved.start >= counters_.start - counters_.interval &&
          moved.end <= counters_.end + counters_.interval)
        covered.push_back(moved);
    }
    result_.hasOneTimeZone =
        times.hasDates && counters_.hasDates && times.hasZone != counters_.hasZone;
    if (covered.empty()) {
      result_.offset = Seconds(std::abs(times.steps.front().start + offset - counters_.start));
      return Evidence::DifferentTimes;
    }
    result_.stepsLeftOut = countOf(times.steps) - countOf(covered);
    result_.steps = rateSteps(std::move(covered), counters_.interval);
    const RatedSteps& rated = result_.steps;
    if (countOf(rated.steps) - countOf(rated.slow) < fewestUsualSteps) return Evidence::TooFewSteps;
    if (countOf(rated.usual) >= fewestUsualSteps || active_.empty()) return std::nullopt;
    return Evidence::SampledTooSeldom;
  }

  [[nodiscard]] Suspect suspectOf(const Coincidence& found) const {
    const CounterSeries& series = counters_.series[found.series];
    return {.device = series.device,
            .port = series.port,
            .signal = series.signal,
            .link = places_[found.series].link,
            .slowStepsHit = countOf(found.slowStepsHit),
            .usualStepsHit = found.usualStepsHit,
            .total = series.total()};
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
      implicated_.push_back(found.series);
      explained.insert(found.slowStepsHit.begin(), found.slowStepsHit.end());
      result_.suspects.push_back(suspectOf(found));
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

  Evidence weighEvidence() {
    if (active_.empty()) return Evidence::NoCongestion;
    if (result_.steps.slow.empty()) return Evidence::NoSlowSteps;
    result_.slowSpell = Seconds(eventDuration());
    if (result_.clockError > result_.slowSpell) return Evidence::ClocksTooLoose;
    if (result_.shareOfLostTime >= leastShareExplained) return Evidence::SuspectsFit;
    if (const auto lag = lagThatFits()) {
      result_.offset = Seconds(*lag);
      return Evidence::FitsWhenShifted;
    }
    if (!implicated_.empty()) return Evidence::ExplainsTooLittle;
    if (const Coincidence* hint = strongestHint()) {
      result_.hint = suspectOf(*hint);
      return Evidence::TooFewHits;
    }
    return Evidence::NoCoincidence;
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
    // A link that goes down, and then drops, say more than the queues and marks that follow.
    const auto weight = [](const Suspect& one) {
      return std::tuple(one.slowStepsHit, one.signal == Signal::LinkDowns,
                        one.signal == Signal::Drops, one.signal == Signal::Depth, one.total);
    };
    std::ranges::stable_sort(result_.suspects, std::greater(), weight);
    const Suspect& first = result_.suspects.front();
    std::tie(result_.device, result_.port, result_.link) =
        std::tie(first.device, first.port, first.link);
    if (!result_.origins.empty() && first.signal != Signal::LinkDowns) {
      const PauseOrigin& origin = result_.origins.front();
      std::tie(result_.device, result_.port, result_.link) =
          std::tie(origin.device, origin.port, origin.link);
    }
    result_.verdict = Verdict::Network;
  }

  /// Silence clears only what was listened to.
  void clearNetwork() {
    std::vector<bool> isWatched(plan_.devices.size());
    std::set<Signal> heard;
    for (int i = 0; i < countOf(places_); ++i) {
      // A counter that is blank most of the time watches nothing.
      const std::vector<CounterSpan>& spans = counters_.series[i].spans;
      if (spans.empty() ||
          (spans.back().to - spans.front().from) * 2 < counters_.end - counters_.start)
        continue;
      heard.insert(counters_.series[i].signal);
      if (places_[i].device >= 0) isWatched[places_[i].device] = true;
    }
    heard.erase(Signal::LinkDowns);
    for (int i = 0; i < countOf(plan_.devices); ++i) {
      if (*plan_.devices[i].isServer || plan_.devices[i].network != Network::Compute) continue;
      ++result_.computeSwitches;
      result_.watchedSwitches += isWatched[i] ? 1 : 0;
    }
    if (result_.stuckCounters > 0) {
      result_.blindSpot = BlindSpot::Stuck;
    } else if (result_.watchedSwitches < leastShareWatched * result_.computeSwitches) {
      result_.blindSpot = BlindSpot::Switches;
    } else if (!heard.contains(Signal::Drops) || heard.size() < 2) {
      result_.blindSpot = BlindSpot::Signals;
    } else {
      result_.verdict = Verdict::NotNetwork;
    }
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

const CounterSeries& mostTellingSeries(const Counters& counters, const Diagnosis& found) {
  return *std::ranges::max_element(counters.series, {}, [&](const CounterSeries& series) {
    const bool isSuspect = !found.suspects.empty() && series.device == found.suspects[0].device &&
                           series.port == found.suspects[0].port &&
                           series.signal == found.suspects[0].signal;
    return std::tuple(isSuspect, series.total() > 0, gravityOf(series.signal), series.total());
  });
}

}  // namespace weft
