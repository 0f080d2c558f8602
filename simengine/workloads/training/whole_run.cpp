#include "simengine/workloads/training/whole_run.h"

#include <algorithm>
#include <cmath>

namespace weft {
namespace {

/// Far beyond a job that could ever finish; it only keeps the times finite.
constexpr double largestExponent = 30;

/// Where the time for each unit of work is least: (1 - x) e^(x + cost) = 1, in units of the mean
/// time between failures. For a cheap checkpoint this is Young's √(2 cost).
double bestIntervalFor(double cost) {
  double low = 0;
  double high = 1;
  for (int i = 0; i < 60; ++i) {
    const double middle = (low + high) / 2;
    (std::log1p(-middle) + middle + cost > 0 ? low : high) = middle;
  }
  return high;
}

}  // namespace

WholeRun simulateWholeRun(const RunConditions& conditions) {
  const Seconds cost = conditions.checkpointStall + conditions.checkpointDrag;
  const std::optional<Seconds> between = conditions.meanTimeBetweenFailures;
  // One checkpoint must be written before the next is taken.
  const auto possible = [&](Seconds interval) {
    return std::min(std::max(interval, conditions.checkpointWrite - cost), conditions.training);
  };
  WholeRun run{.training = conditions.training, .checkpointWrite = conditions.checkpointWrite};
  run.bestInterval =
      possible(between ? *between * bestIntervalFor(cost / *between) : conditions.training);
  run.interval = possible(conditions.interval.value_or(run.bestInterval));
  run.checkpoints = conditions.training / run.interval;
  run.checkpointStalls = conditions.checkpointStall * run.checkpoints;
  run.checkpointTraffic = conditions.checkpointDrag * run.checkpoints;
  if (!between) return run;

  const auto triesFor = [&](Seconds time) {
    return std::expm1(std::min(time / *between, largestExponent));
  };
  // Work done while a checkpoint is still being written is lost with it.
  const Seconds lag = std::max(Seconds(), conditions.checkpointWrite - cost);
  const Seconds advancing = *between * (triesFor(run.interval + cost) * run.checkpoints);
  const Seconds recovering = advancing * triesFor(conditions.restart + lag);
  const double restartShare =
      recovering > Seconds() ? conditions.restart / (conditions.restart + lag) : 0;
  run.lostWork = std::max(Seconds(), advancing - run.total()) + recovering * (1 - restartShare);
  run.restarts = recovering * restartShare;
  run.failures = run.total() / *between;
  return run;
}

}  // namespace weft
