#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "simengine/analysis/acceptance/results.h"
#include "simengine/analysis/sweep/goal.h"
#include "simengine/analysis/sweep/runner.h"

namespace weft {

/// By design. A search leaves out those that it had no need to simulate.
using Outcomes = std::map<int, Outcome>;

/// What leaves a search without a design.
enum class Obstacle {
  Unbuildable,
  RackLimit,
  PowerLimit,
  Budget,
  RunsNowhere,
  Demand,
  Deadline,
  Tests
};

struct Miss {
  Obstacle obstacle = Obstacle::Unbuildable;
  Outcome nearest;  ///< to the limit, or the first of those with a problem
};

/// A search has either `best` or `miss`, and a sweep of everything neither.
struct SweepResult {
  Outcomes outcomes;
  std::optional<int> best;
  std::optional<Miss> miss;
  /// Of the designs that were tested, which are those that could have been `best`.
  std::map<int, std::vector<AcceptanceTest>> failedTests;
};

struct SweepProgress {
  OnOutcome onSimulated;
  std::function<void(int done, int most)> onAdvance;
  CancelToken cancel;
};

/// For Objective::Everything, simulates all designs. Otherwise counts them all first, and simulates
/// only those that could still win. The result does not depend on the runner.
SweepResult runSweep(const SweepPlan& plan, const Goal& goal, const Runner& runner,
                     const SweepProgress& progress = {});

/// The fastest, or the one that serves most, of those that keep every limit but `nearFastest`.
std::optional<int> fastestDesign(const Outcomes& outcomes, const Goal& goal);
/// With `mostShortfall` worked out from `nearFastest`.
Goal settledAmong(const Outcomes& outcomes, Goal goal);

/// The designs that meet the goal and that none beats in both cost and time, cheapest first. A
/// missing price is no saving, so only those with the fewest unpriced lines take part.
std::vector<int> paretoFront(const Outcomes& outcomes, const Goal& goal = {});
/// One front after the other, for each model or amount of work that the plan varies.
std::vector<int> paretoFronts(const SweepPlan& plan, const Outcomes& outcomes, const Goal& goal);

}  // namespace weft
