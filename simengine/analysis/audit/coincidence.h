#pragma once

#include "model/io/measurements/counters.h"
#include "model/io/measurements/step_times.h"

/// Whether a counter rises in the slow steps and not in the others.
namespace weft {

struct RatedSteps {
  std::vector<JobStep> steps;
  std::vector<int> slow;
  /// Those at the usual pace that share no sample with a slow one.
  std::vector<int> usual;
  double usualDuration = 0;

  [[nodiscard]] double timeLost(int step) const { return steps[step].duration() - usualDuration; }
};

RatedSteps rateSteps(std::vector<JobStep> steps, double sampleInterval);

struct Coincidence {
  int series = 0;
  std::vector<int> slowStepsHit;
  int usualStepsHit = 0;
  /// Of as many slow steps being hit by luck: Fisher's exact test, one-sided.
  double chance = 1;
};

/// `shift` is added to the steps' times.
Coincidence coincidenceOf(const CounterSeries& series, const RatedSteps& rated, double shift = 0);

/// The chance that at least `hits` of `drawn` items are marked, of `total` with `marked` marked.
double hypergeometricTail(int hits, int drawn, int marked, int total);

}  // namespace weft
