#include "simengine/analysis/sweep/search.h"

#include <array>
#include <numeric>

#include <QRegularExpression>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/parse.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "simengine/analysis/compare/fewest_unpriced.h"
#include "simengine/analysis/compare/merit.h"

namespace weft {
namespace {

constexpr double secondsPerDay = 86'400;

/// A limit that is known without simulating.
struct CountedLimit {
  std::optional<double> most;
  double (*value)(const Outcome&);
  std::function<QString(double most, const Outcome& nearest)> miss;
};

/// The rack's limit comes first.
std::vector<CountedLimit> countedLimits(const Goal& goal) {
  const auto inWatts = [](std::optional<Watts> limit) {
    return limit ? std::optional(limit->value()) : std::nullopt;
  };
  return {{inWatts(goal.rackLimit), [](const Outcome& of) { return of.fullestRack.value(); },
           [](double most, const Outcome& nearest) {
             return Tr::tr("No design stays within %1 a rack. The nearest needs %2.")
                 .arg(formatPower(Watts(most)), formatPower(nearest.fullestRack));
           }},
          {inWatts(goal.powerLimit), [](const Outcome& of) { return of.power.value(); },
           [](double most, const Outcome& nearest) {
             return Tr::tr("No design stays within %1 in all. The nearest draws %2.")
                 .arg(formatPower(Watts(most)), formatPower(nearest.power));
           }},
          {goal.budget, [](const Outcome& of) { return of.cost.amount(); },
           [](double most, const Outcome& nearest) {
             return Tr::tr("No design stays within the budget of %1. The cheapest costs %2.")
                 .arg(formatMoney(Money::fromAmount(most, nearest.cost.currency())),
                      formatMoney(nearest.cost));
           }}};
}

/// Narrows `designs` to those that can be built within the limits. Returns why none is left.
QString dropUnbuildable(std::vector<int>& designs, const Outcomes& counted, const Goal& goal) {
  const auto narrow = [&](const std::function<bool(const Outcome&)>& fails) {
    std::erase_if(designs, [&](int design) { return fails(counted.at(design)); });
    return designs.empty();
  };
  QString why;
  const auto dropFaulty = [&](const std::function<bool(const Outcome&)>& isFaulty) {
    why = Tr::tr("No design can be built. %1").arg(counted.at(designs.front()).problem);
    return narrow(isFaulty);
  };
  const auto dropAbove = [&](const CountedLimit& limit) {
    if (!limit.most) return false;
    const int nearest =
        std::ranges::min(designs, {}, [&](int design) { return limit.value(counted.at(design)); });
    why = limit.miss(*limit.most, counted.at(nearest));
    return narrow([&](const Outcome& of) { return limit.value(of) > *limit.most; });
  };
  // An overloaded rack is a fault too, but its limit says so better, so that goes before faults.
  const std::vector<CountedLimit> limits = countedLimits(goal);
  const bool isNoneLeft = dropFaulty([](const Outcome& of) { return of.racks == 0; }) ||
                          dropAbove(limits.front()) ||
                          dropFaulty([](const Outcome& of) { return !of.problem.isEmpty(); }) ||
                          std::ranges::any_of(limits, dropAbove);
  if (isNoneLeft) return why;
  keepFewestUnpriced(designs, [&](int design) { return counted.at(design).unpricedLines; });
  return {};
}

std::optional<int> bestOf(const Outcomes& outcomes, const Goal& goal) {
  const std::vector<int> front = paretoFront(outcomes, goal);
  if (front.empty()) return {};
  if (goal.objective == Objective::Cheapest) return front.front();
  return std::ranges::min(front, {}, [&](int design) { return shortfallOf(outcomes.at(design)); });
}

QString verdictOn(const SweepPlan& plan, const Goal& goal, const SweepResult& result) {
  if (result.best) {
    const Outcome& best = result.outcomes.at(*result.best);
    if (!best.completion) {
      return (goal.objective == Objective::Cheapest
                  ? Tr::tr("The cheapest design is %1. It costs %2, and its ceiling is %3.")
                  : Tr::tr("The design that serves most users is %1. It costs %2, and its ceiling "
                           "is %3."))
          .arg(describeAssignments(plan.varied(*result.best)), formatMoney(best.cost),
               ceilingText(best));
    }
    return (goal.objective == Objective::Cheapest
                ? Tr::tr("The cheapest design is %1. It costs %2 and takes %3.")
                : Tr::tr("The fastest design is %1. It costs %2 and takes %3."))
        .arg(describeAssignments(plan.varied(*result.best)), formatMoney(best.cost),
             formatDuration(*best.completion));
  }
  const auto fastest = bestOf(result.outcomes, {Objective::Fastest});
  const Outcome& widest = std::ranges::max_element(result.outcomes, {}, [](const auto& entry) {
                            return ceilingOf(entry.second);
                          })->second;
  if (!fastest && widest.isBuildable())
    return Tr::
        tr("No design within the other limits meets the serving demand. The highest ceiling is %1.")
            .arg(ceilingText(widest));
  if (!fastest)
    return Tr::tr("The job runs on no design. %1").arg(result.outcomes.begin()->second.problem);
  return Tr::tr("No design within the other limits finishes in %1. The fastest takes %2.")
      .arg(formatDuration(*goal.deadline),
           formatDuration(*result.outcomes.at(*fastest).completion));
}

std::optional<double> typedLimit(const QString& text, std::optional<double> value,
                                 const QString& example) {
  if (text.trimmed().isEmpty()) return {};
  if (!value || *value <= 0 || *value > 1e15)
    throw InputError(Tr::tr("\"%1\" is not a limit such as %2.").arg(text, example));
  return value;
}

}  // namespace

Goal Goal::parse(const QString& objective, const QString& days, const QString& budget,
                 const QString& rackKilowatts, const QString& kilowatts) {
  Goal goal;
  if (const auto value = typedLimit(
          days, parseCount(QString(days).remove(QRegularExpression(R"(\s*d(ays?)?\s*$)"))), "30"))
    goal.deadline = Seconds(*value * secondsPerDay);
  goal.budget = typedLimit(
      budget, parseCount(QString(budget).remove(QRegularExpression(R"(\p{Sc})"))), "4.5M");
  if (const auto value = typedLimit(rackKilowatts, parseInUnit(rackKilowatts, "kW"), "40 kW"))
    goal.rackLimit = Watts(*value * 1e3);
  if (const auto value = typedLimit(kilowatts, parseInUnit(kilowatts, "kW"), "1.5 MW"))
    goal.powerLimit = Watts(*value * 1e3);
  const auto chosen =
      objective.isEmpty() ? Objective::Everything : enumFromName<Objective>(objective);
  if (!chosen)
    throw InputError(
        Tr::tr("\"%1\" is not one of %2.").arg(objective, allNames<Objective>().join(", ")));
  goal.objective = *chosen;
  return goal;
}

std::vector<Assignment> Goal::requirements() const {
  if (!rackLimit) return {};
  return {{"rack-kw", QString::number(rackLimit->value() / 1e3, 'g', 12)}};
}

bool Goal::isMetBy(const Outcome& outcome) const {
  const bool servesEnough =
      objective == Objective::Everything || !outcome.serving || outcome.serving->meetsDemand;
  return outcome.isBuildable() && servesEnough &&
         (!deadline || !outcome.completion || *outcome.completion <= *deadline) &&
         std::ranges::none_of(countedLimits(*this), [&](const CountedLimit& limit) {
           return limit.most && limit.value(outcome) > *limit.most;
         });
}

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
  result.verdict = dropUnbuildable(designs, counted, goal);
  if (designs.empty()) return result;
  most = plan.size() + countOf(designs);
  const auto costOf = [&](int design) { return counted[design].cost.amount(); };
  std::ranges::stable_sort(designs, {}, costOf);
  // Batches double, whatever the number of workers, so that all runs simulate the same designs.
  std::size_t batch = goal.objective == Objective::Cheapest ? 4 : designs.size();
  for (std::span<const int> left = designs; !left.empty(); batch *= 2) {
    if (result.best && costOf(left.front()) > costOf(*result.best)) break;
    batch = std::min(batch, left.size());
    runner(left.first(batch), Depth::Simulated, keep);
    left = left.subspan(batch);
    result.best = bestOf(result.outcomes, goal);
  }
  result.verdict = verdictOn(plan, goal, result);
  if (result.best && result.outcomes.at(*result.best).unpricedLines > 0)
    result.verdict += ' ' + Tr::tr("That cost leaves out parts with no price.");
  return result;
}

std::vector<int> paretoFront(const Outcomes& outcomes, const Goal& goal) {
  // Cost, time and the negated ceiling: lower is better in each.
  using Scores = std::array<double, 3>;
  std::vector<std::pair<Scores, int>> ranked;
  for (const auto& [design, outcome] : outcomes) {
    if (goal.isMetBy(outcome))
      ranked.emplace_back(
          Scores{outcome.cost.amount(), outcome.completion.value_or(Seconds()).value(),
                 -1.0 * ceilingOf(outcome)},
          design);
  }
  keepFewestUnpriced(ranked,
                     [&](const auto& entry) { return outcomes.at(entry.second).unpricedLines; });
  std::ranges::sort(ranked);
  std::vector<int> front;
  std::vector<Scores> kept;
  for (const auto& entry : ranked) {
    const Scores& own = entry.first;
    if (std::any_of(kept.rbegin(), kept.rend(), [&](const Scores& cheaper) {
          return cheaper != own && cheaper[1] <= own[1] && cheaper[2] <= own[2];
        }))
      continue;
    if (kept.empty() || kept.back() != own) kept.push_back(own);
    front.push_back(entry.second);
  }
  return front;
}

std::vector<int> paretoFronts(const SweepPlan& plan, const Outcomes& outcomes, const Goal& goal) {
  if (std::ranges::none_of(plan.axes(), &SweepAxis::changesTheWork))
    return paretoFront(outcomes, goal);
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
