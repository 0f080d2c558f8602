#include "simengine/analysis/audit/coincidence.h"

#include <cmath>

#include <boost/math/distributions/hypergeometric.hpp>

#include "model/core/integers.h"

namespace weft {
namespace {

/// A step is slow if it takes this much longer than usual, and lies outside the usual scatter.
constexpr double leastSlowdown = 0.1;
constexpr double scattersToBeSlow = 6;
/// A counter is raised at this multiple of what it shows in a usual step. ECN marks and a few
/// pauses are how a healthy fabric works.
constexpr double raisedMultiple = 2;

double quantileOf(std::vector<double> values, double fraction) {
  if (values.empty()) return 0;
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(fraction * countOf(values));
  std::ranges::nth_element(values, at);
  return *at;
}

double amountBetween(const CounterSeries& series, double from, double to) {
  double amount = 0;
  auto span = std::ranges::upper_bound(series.spans, from, {}, &CounterSpan::to);
  for (; span != series.spans.end() && span->from < to; ++span) {
    amount += span->amount * (std::min(to, span->to) - std::max(from, span->from)) /
              (span->to - span->from);
  }
  return amount;
}

}  // namespace

RatedSteps rateSteps(std::vector<JobStep> steps, double sampleInterval) {
  RatedSteps rated{std::move(steps)};
  std::vector<double> durations;
  durations.reserve(rated.steps.size());
  for (const JobStep& step : rated.steps) durations.push_back(step.duration());
  // From the faster steps only, since most may be slow.
  rated.usualDuration = quantileOf(durations, 0.25);
  const double scatter = rated.usualDuration - quantileOf(durations, 0.1);
  const double limit = rated.usualDuration +
                       std::max(leastSlowdown * rated.usualDuration, scattersToBeSlow * scatter);
  for (int i = 0; i < countOf(durations); ++i) {
    if (durations[i] > limit) rated.slow.push_back(i);
  }
  // A sample that reaches only a little into a neighbour does not spoil it.
  const double reach = sampleInterval > rated.usualDuration / 4 ? sampleInterval : -1;
  for (int i = 0; i < countOf(durations); ++i) {
    if (durations[i] > limit) continue;
    const auto next = std::ranges::lower_bound(rated.slow, i);
    const bool touchesNext =
        next != rated.slow.end() && rated.steps[*next].start - rated.steps[i].end < reach;
    const bool touchesLast =
        next != rated.slow.begin() && rated.steps[i].start - rated.steps[*(next - 1)].end < reach;
    if (reach < 0 || (!touchesNext && !touchesLast)) rated.usual.push_back(i);
  }
  return rated;
}

double hypergeometricTail(int hits, int drawn, int marked, int total) {
  if (hits <= std::max(0, drawn + marked - total)) return 1;
  const boost::math::hypergeometric_distribution<double> law(marked, drawn, total);
  return boost::math::cdf(boost::math::complement(law, static_cast<unsigned>(hits - 1)));
}

Coincidence coincidenceOf(const CounterSeries& series, const RatedSteps& rated, double shift) {
  const auto amountIn = [&](int index) {
    const JobStep& step = rated.steps[index];
    return amountBetween(series, step.start + shift, step.end + shift);
  };
  std::vector<double> usual;
  usual.reserve(rated.usual.size());
  for (const int step : rated.usual) usual.push_back(amountIn(step));
  const double typical = quantileOf(usual, 0.5);
  // Steady background grows with a step's length, and is no sign of anything.
  const auto isRaised = [&](double amount, int step) {
    const double stretch = std::max(1.0, rated.steps[step].duration() / rated.usualDuration);
    return amount > 0 && amount > typical * (raisedMultiple - 1 + stretch);
  };
  Coincidence result;
  double slowTotal = 0;
  for (const int step : rated.slow) {
    const double amount = amountIn(step);
    if (!isRaised(amount, step)) continue;
    result.slowStepsHit.push_back(step);
    slowTotal += amount;
  }
  if (result.slowStepsHit.empty()) return result;
  // What spills over from a slow step into its neighbour is small beside the event itself.
  const double spill = 0.25 * slowTotal / countOf(result.slowStepsHit);
  double usualTime = 0;
  double slowTime = 0;
  for (int i = 0; i < countOf(usual); ++i) {
    result.usualStepsHit += usual[i] > spill && isRaised(usual[i], rated.usual[i]) ? 1 : 0;
    usualTime += rated.steps[rated.usual[i]].duration();
  }
  for (const int step : rated.slow) slowTime += rated.steps[step].duration();
  // A long step catches more stray events by its length alone, so it counts as that many draws.
  const double stretch =
      usualTime > 0 ? slowTime / countOf(rated.slow) / (usualTime / countOf(usual)) : 1;
  const double strayShare =
      1 - std::pow(1 - 1.0 * result.usualStepsHit / std::max(1, countOf(usual)),
                   std::max(1.0, stretch));
  const int hits = countOf(result.slowStepsHit);
  result.chance = hypergeometricTail(
      hits, countOf(rated.slow), hits + static_cast<int>(std::round(strayShare * countOf(usual))),
      countOf(rated.slow) + countOf(usual));
  return result;
}

}  // namespace weft
