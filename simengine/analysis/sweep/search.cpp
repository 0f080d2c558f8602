#include "simengine/analysis/sweep/search.h"

#include <algorithm>
#include <numeric>

#include "model/core/integers.h"
#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/analysis/compare/fewest_unpriced.h"

namespace weft {
namespace {

/// Narrows `designs` to those that can be built within the limits that are known without
/// simulating. Returns why none is left.
std::optional<Miss> dropUnbuildable(std::vector<int>& designs, const Outcomes& counted,
                                    const Goal& goal) {
  std::optional<Miss> miss;
  const auto drop = [&](Obstacle obstacle, int nearest, const auto& fails) {
    std::erase_if(designs, [&](int design) { return fails(counted.at(design)); });
    if (designs.empty()) miss = {obstacle, counted.at(nearest)};
  };
  const auto dropFaulty = [&](const auto& isFaulty) {
    if (!miss) drop(Obstacle::Unbuildable, designs.front(), isFaulty);
  };
  const auto dropAbove = [&](Obstacle obstacle, const auto& most, const auto& value) {
    if (miss || !most) return;
    drop(obstacle,
         std::ranges::min(designs, {}, [&](int design) { return value(counted.at(design)); }),
         [&](const Outcome& of) { return value(of) > *most; });
  };
  dropFaulty([](const Outcome& of) { return !of.hasHardware(); });
  // An overloaded rack is a fault too, but its limit says so better, so that goes before faults.
  dropAbove(Obstacle::RackLimit, goal.rackLimit, [](const Outcome& of) { return of.fullestRack; });
  dropFaulty([](const Outcome& of) { return of.problem.has_value(); });
  dropAbove(Obstacle::PowerLimit, goal.powerLimit, [](const Outcome& of) { return of.power; });
  dropAbove(Obstacle::Budget, goal.budget, [](const Outcome& of) { return of.cost.amount(); });
  keepFewestUnpriced(designs, [&](int design) { return counted.at(design).unpricedLines; });
  return miss;
}

std::optional<int> bestDesign(const Outcomes& outcomes, const Goal& goal) {
  const std::vector<int> front = paretoFront(outcomes, goal);
  if (front.empty()) return {};
  if (goal.objective == Objective::Cheapest) return front.front();
  return std::ranges::min(front, {}, [&](int design) { return outcomes.at(design).shortfall(); });
}

/// Of simulated designs that keep the counted limits, though none meets the goal.
Miss missAmong(const Outcomes& outcomes) {
  if (const auto fastest = bestDesign(outcomes, {.objective = Objective::Fastest}))
    return {Obstacle::Deadline, outcomes.at(*fastest)};
  const Outcome& widest = std::ranges::max_element(outcomes, {}, [](const auto& entry) {
                            return entry.second.ceiling();
                          })->second;
  if (widest.isBuildable()) return {Obstacle::Demand, widest};
  return {Obstacle::RunsNowhere, outcomes.begin()->second};
}

/// Tests the best design. Where it must pass, the next best takes the place of one that fails.
void testBest(SweepResult& result, const SweepPlan& plan, const Goal& goal,
              const CancelToken& cancel) {
  Outcomes left = result.outcomes;
  const int first = *result.best;
  while (result.best) {
    const Study study(plan.scenarioOf(*result.best));
    const auto tests = goal.mustPass ? acceptanceOf(study, cancel)
                                     : acceptanceIfQuick(study, cancel, mostGpusTestedInScripts);
    if (!tests) return;
    const auto& failed = result.failedTests[*result.best] =
        scoreOf(*tests, study.settings()).failed;
    if (failed.empty() || !goal.mustPass) return;
    left.erase(*result.best);
    result.best = bestDesign(left, goal);
  }
  result.miss = {Obstacle::Tests, result.outcomes.at(first)};
}

/// What a design on the front is judged by. Lower is better in each.
struct FrontScores {
  double cost = 0;
  double time = 0;
  int negatedCeiling = 0;

  auto operator<=>(const FrontScores&) const = default;
};

}  // namespace

SweepResult runSweep(const SweepPlan& plan, const Goal& goal, const Runner& runner,
                     const SweepProgress& progress) {
  SweepResult result;
  std::vector<int> designs(plan.size());
  std::iota(designs.begin(), designs.end(), 0);
  int done = 0;
  int most = goal.objective == Objective::Everything ? plan.size() : 2 * plan.size();
  const auto advance = [&] {
    if (progress.onAdvance) progress.onAdvance(++done, most);
  };
  const auto keep = [&](int design, const Outcome& outcome) {
    result.outcomes[design] = outcome;
    if (progress.onSimulated) progress.onSimulated(design, outcome);
    advance();
  };
  if (goal.objective == Objective::Everything) {
    runner(designs, Depth::Simulated, keep);
    return result;
  }

  Outcomes counted;
  runner(designs, Depth::Counted, [&](int design, const Outcome& outcome) {
    counted[design] = outcome;
    advance();
  });
  result.miss = dropUnbuildable(designs, counted, goal);
  if (result.miss) return result;
  most = plan.size() + countOf(designs);
  const auto costOf = [&](int design) { return counted[design].cost.amount(); };
  std::ranges::stable_sort(designs, {}, costOf);
  // Batches double, whatever the number of workers, so that all runs simulate the same designs.
  constexpr std::size_t firstBatch = 4;
  const bool stopsEarly =
      goal.objective == Objective::Cheapest && !goal.nearFastest && !goal.mustPass;
  std::size_t batch = stopsEarly ? firstBatch : designs.size();
  for (std::span<const int> left = designs; !left.empty(); batch *= 2) {
    if (result.best && costOf(left.front()) > costOf(*result.best)) break;
    batch = std::min(batch, left.size());
    runner(left.first(batch), Depth::Simulated, keep);
    left = left.subspan(batch);
    result.best = bestDesign(result.outcomes, settledAmong(result.outcomes, goal));
  }
  if (result.best) {
    testBest(result, plan, settledAmong(result.outcomes, goal), progress.cancel);
  } else {
    result.miss = missAmong(result.outcomes);
  }
  return result;
}

std::optional<int> fastestDesign(const Outcomes& outcomes, const Goal& goal) {
  Goal others = goal;
  others.objective = Objective::Fastest;
  others.mostShortfall.reset();
  return bestDesign(outcomes, others);
}

Goal settledAmong(const Outcomes& outcomes, Goal goal) {
  if (!goal.nearFastest) return goal;
  if (const auto fastest = fastestDesign(outcomes, goal)) {
    const Outcome& best = outcomes.at(*fastest);
    goal.mostShortfall =
        best.shortfall() * (best.training ? 1 + *goal.nearFastest : 1 - *goal.nearFastest);
  }
  return goal;
}

std::vector<int> paretoFront(const Outcomes& outcomes, const Goal& goal) {
  std::vector<std::pair<FrontScores, int>> ranked;
  for (const auto& [design, outcome] : outcomes) {
    if (goal.isMetBy(outcome))
      ranked.emplace_back(FrontScores{.cost = outcome.cost.amount(),
                                      .time = outcome.completion().value(),
                                      .negatedCeiling = -outcome.ceiling()},
                          design);
  }
  keepFewestUnpriced(ranked,
                     [&](const auto& entry) { return outcomes.at(entry.second).unpricedLines; });
  std::ranges::sort(ranked);
  std::vector<int> front;
  std::vector<FrontScores> kept;
  for (const auto& entry : ranked) {
    const FrontScores& own = entry.first;
    if (std::any_of(kept.rbegin(), kept.rend(), [&](const FrontScores& cheaper) {
          return cheaper != own && cheaper.time <= own.time &&
                 cheaper.negatedCeiling <= own.negatedCeiling;
        }))
      continue;
    if (kept.empty() || kept.back() != own) kept.push_back(own);
    front.push_back(entry.second);
  }
  return front;
}

std::vector<int> paretoFronts(const SweepPlan& plan, const Outcomes& outcomes, const Goal& goal) {
  if (!plan.variesTheWork()) return paretoFront(outcomes, goal);
  std::map<QStringList, Outcomes> byWork;
  for (const auto& [design, outcome] : outcomes) {
    const std::vector<Assignment> varied = plan.varied(design);
    QStringList work;
    for (int axis = 0; axis < countOf(varied); ++axis) {
      if (plan.axes()[axis].changesTheWork()) work << varied[axis].value;
    }
    byWork[work][design] = outcome;
  }
  std::vector<int> fronts;
  for (const auto& [work, alike] : byWork)
    std::ranges::copy(paretoFront(alike, goal), std::back_inserter(fronts));
  return fronts;
}

}  // namespace weft
