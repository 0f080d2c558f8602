#pragma once

#include "simengine/analysis/sweep/runner.h"

namespace weft {

enum class Objective { Everything, Cheapest, Fastest };
constexpr auto enumNames(Objective /*unused*/) {
  return std::array{"all", "cheapest", "fastest"};
}

struct Goal {
  Objective objective = Objective::Everything;
  std::optional<Seconds> deadline;
  std::optional<double> budget;  ///< in the project's currency
  std::optional<Watts> rackLimit;
  std::optional<Watts> powerLimit;

  /// From texts as people type them, any of which may be empty. Throws InputError.
  static Goal parse(const QString& objective, const QString& days, const QString& budget,
                    const QString& rackKilowatts, const QString& kilowatts);
  /// What every design must be set to: racks are packed to the limit.
  [[nodiscard]] std::vector<Assignment> requirements() const;
  /// Whether the design can be built, runs the job and keeps every limit.
  [[nodiscard]] bool isMetBy(const Outcome& outcome) const;
};

/// By design. A search leaves out those that it had no need to simulate.
using Outcomes = std::map<int, Outcome>;

struct SweepResult {
  Outcomes outcomes;
  std::optional<int> best;
  QString verdict;  ///< names the best design, or the limit that no design keeps
};

struct SweepProgress {
  OnOutcome onSimulated;
  std::function<void(int done, int most)> onAdvance;
};

/// For Objective::Everything, simulates all designs. Otherwise counts them all first, and simulates
/// only those that could still win. The result does not depend on the runner.
SweepResult runSweep(const SweepPlan& plan, const Goal& goal, const Runner& runner,
                     const SweepProgress& progress = {});

/// The designs that meet the goal and that none beats in both cost and time, cheapest first. A
/// missing price is no saving, so only those with the fewest unpriced lines take part.
std::vector<int> paretoFront(const Outcomes& outcomes, const Goal& goal = {});
/// One front after the other, for each model or amount of work that the plan varies.
std::vector<int> paretoFronts(const SweepPlan& plan, const Outcomes& outcomes, const Goal& goal);

}  // namespace weft
