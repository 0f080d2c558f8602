#include "views/results/compare/sweep_results.h"

#include <algorithm>
#include <cmath>

#include <QJsonArray>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/differences.h"
#include "views/results/compare/outcome_json.h"
#include "views/results/compare/trade_off.h"

namespace weft {
namespace {

QString bestDesignText(const QString& name, Objective objective, const Outcome& best) {
  const bool isCheapest = objective == Objective::Cheapest;
  QString pattern = isCheapest ? Tr::tr("The cheapest design is %1. It costs %2 and takes %3.")
                               : Tr::tr("The fastest design is %1. It costs %2 and takes %3.");
  if (best.onlyServes()) {
    pattern = isCheapest ? Tr::tr("The cheapest design is %1. It costs %2, and its ceiling is %3.")
                         : Tr::tr(
                               "The design that serves most users is %1. It costs %2, and its "
                               "ceiling is %3.");
  }
  QString text = pattern.arg(name, formatMoney(best.cost),
                             explainedValue(weighedAgainstCost(best), best).text());
  if (best.unpricedLines > 0) text += ' ' + Tr::tr("That cost leaves out parts with no price.");
  return text;
}

QString againstFastestText(const Outcome& best, const Outcome& fastest) {
  const double behind = std::abs(best.shortfall() / fastest.shortfall() - 1);
  constexpr double leastShown = 0.00005;
  if (!(behind >= leastShown)) return Tr::tr("No design is faster.");
  return Tr::tr("That is within %1 of the fastest, which costs %2.")
      .arg(formatPercent(behind), formatMoney(fastest.cost));
}

Value shareBehind(const Outcome& design, const Outcome& fastest) {
  if (!design.runs()) return Value::in(Unit::Share, std::nullopt);
  const double behind = (design.shortfall() - fastest.shortfall()) / std::abs(fastest.shortfall());
  return Value::share(behind).shownAs(signedShare(behind));
}

QString testTitles(const std::vector<AcceptanceTest>& tests) {
  QStringList titles;
  for (const AcceptanceTest test : tests) titles << testTitle(test);
  return titles.join(", ");
}

QString missText(const Miss& miss, const Goal& goal) {
  const Outcome& nearest = miss.nearest;
  switch (miss.obstacle) {
    case Obstacle::Unbuildable:
      return Tr::tr("No design can be built. %1").arg(problemText(nearest));
    case Obstacle::RackLimit:
      return Tr::tr("No design stays within %1 a rack. The nearest needs %2.")
          .arg(Value(goal.rackLimit).text(), formatPower(nearest.fullestRack));
    case Obstacle::PowerLimit:
      return Tr::tr("No design stays within %1 in all. The nearest draws %2.")
          .arg(Value(goal.powerLimit).text(), formatPower(nearest.power));
    case Obstacle::Budget:
      return Tr::tr("No design stays within the budget of %1. The cheapest costs %2.")
          .arg(Value::in(Unit::Money, goal.budget, nearest.cost.currency()).text(),
               formatMoney(nearest.cost));
    case Obstacle::RunsNowhere:
      return Tr::tr("The job runs on no design. %1").arg(problemText(nearest));
    case Obstacle::Demand:
      return Tr::tr(
                 "No design within the other limits meets the serving demand. The highest ceiling "
                 "is %1.")
          .arg(explainedValue(headline::ceiling, nearest).text());
    case Obstacle::Tests:
      return Tr::tr("Every design within the limits fails an acceptance test.");
    case Obstacle::Deadline:
      return Tr::tr("No design within the other limits finishes in %1. The fastest takes %2.")
          .arg(Value(goal.deadline).text(), formatDuration(nearest.completion()));
  }
  return {};
}

/// The workload may be one of the axes, so the outcomes say which columns there are.
std::vector<const Headline*> sweepColumns(const Outcomes& outcomes) {
  const auto anyHas = [&](auto part) {
    return std::ranges::any_of(outcomes,
                               [&](const auto& entry) { return (entry.second.*part).has_value(); });
  };
  const bool showsServing = anyHas(&Outcome::serving);
  const bool showsTraining = !showsServing || anyHas(&Outcome::training);
  std::vector<const Headline*> columns = headlines();
  std::erase_if(columns, [&](const Headline* headline) {
    return !headline->spec().isSweepColumn ||
           (headline->part() == OutcomePart::Serving && !showsServing) ||
           (headline->part() == OutcomePart::Training && !showsTraining);
  });
  return columns;
}

QString everyHeadlineText(const Outcome& outcome) {
  QStringList lines;
  for (const Headline* headline : headlines()) {
    const Value value = explainedValue(*headline, outcome);
    if (headline->spec().title != nullptr && value.isKnown())
      lines << Tr::tr("%1: %2").arg(headline->title(), value.text());
  }
  return lines.join('\n');
}

}  // namespace

QString sweepVerdict(const SweepPlan& plan, const Goal& goal, const SweepResult& result) {
  if (result.miss && result.miss->obstacle == Obstacle::Tests) {
    const auto& [design, failed] =
        *std::ranges::min_element(result.failedTests, {}, [&](const auto& entry) {
          return std::pair(entry.second.size(), result.outcomes.at(entry.first).cost.cents());
        });
    return missText(*result.miss, goal) + ' ' +
           Tr::tr("The nearest is %1, which fails: %2.")
               .arg(describeAssignments(plan.varied(design)), testTitles(failed));
  }
  if (!result.best) return result.miss ? missText(*result.miss, goal) : QString();
  const Outcome& best = result.outcomes.at(*result.best);
  QStringList sentences{
      bestDesignText(describeAssignments(plan.varied(*result.best)), goal.objective, best)};
  if (goal.nearFastest)
    sentences << againstFastestText(best,
                                    result.outcomes.at(*fastestDesign(result.outcomes, goal)));
  if (const auto tested = result.failedTests.find(*result.best);
      tested == result.failedTests.end()) {
    sentences << Tr::tr("It has not been tested.");
  } else {
    sentences
        << (tested->second.empty()
                ? Tr::tr("It fails no acceptance test.")
                : Tr::tr("It fails these acceptance tests: %1.").arg(testTitles(tested->second)));
  }
  const auto isCheaperAndFails = [&](const auto& entry) {
    return !entry.second.empty() && result.outcomes.at(entry.first).cost < best.cost;
  };
  if (goal.objective == Objective::Cheapest &&
      std::ranges::any_of(result.failedTests, isCheaperAndFails))
    sentences << Tr::tr("The cheaper designs within the limits fail a test.");
  return sentences.join(' ');
}

SweepDescription::SweepDescription(const SweepPlan& plan, const Goal& goal,
                                   const SweepResult& result)
    : plan_(plan),
      goal_(settledAmong(result.outcomes, goal)),
      result_(result),
      front_(paretoFronts(plan, result.outcomes, goal_)),
      onFront_(front_.begin(), front_.end()),
      columns_(sweepColumns(result.outcomes)) {
  for (const auto& [design, outcome] : result.outcomes) {
    if (goal.objective == Objective::Everything || outcome.isBuildable()) listed_.push_back(design);
  }
}

Table SweepDescription::table() const {
  return tableOfDesigns(listed_);
}

Table SweepDescription::leadingTable(int mostRows) const {
  std::vector<int> designs = front_;
  const bool isBestApart = result_.best && !onFront_.contains(*result_.best);
  if (isBestApart) designs.insert(designs.begin(), *result_.best);
  for (const int design : listed_) {
    if (countOf(designs) >= mostRows) break;
    if (!onFront_.contains(design) && design != result_.best) designs.push_back(design);
  }
  Table leading = tableOfDesigns(designs);
  for (Table::Row& row : leading.rows) {
    const QString text = everyHeadlineText(result_.outcomes.at(row.id));
    std::for_each(row.cells.begin(), row.cells.end() - 1, [&](Cell& cell) { cell.toolTip = text; });
  }
  return leading;
}

Table SweepDescription::tableOfDesigns(const std::vector<int>& designs) const {
  Table all;
  for (const SweepAxis& axis : plan_.axes()) all.columns.emplace_back(Tr::tr(axis.spec->label));
  for (const Headline* headline : columns_)
    all.columns.emplace_back(headline->shortTitle(), headline->spec().key);
  // The times are rounded to their range, which hides a few percent.
  const int fastest = goal_.nearFastest ? fastestDesign(result_.outcomes, goal_).value_or(-1) : -1;
  if (fastest >= 0) all.columns.emplace_back(Tr::tr("Behind the fastest"));
  all.columns.emplace_back();
  for (const int design : designs) {
    std::vector<Cell> cells;
    cells.reserve(all.columns.size());
    const std::vector<Assignment> varied = plan_.varied(design);
    for (int axis = 0; axis < countOf(varied); ++axis)
      cells.emplace_back(displayValue(*plan_.axes()[axis].spec, varied[axis].value));
    for (const Headline* headline : columns_)
      cells.emplace_back(explainedValue(*headline, result_.outcomes.at(design)));
    if (fastest >= 0)
      cells.emplace_back(shareBehind(result_.outcomes.at(design), result_.outcomes.at(fastest)));
    cells.push_back(remarkOn(design));
    all.add(std::move(cells), design);
  }
  return all;
}

Cell SweepDescription::remarkOn(int design) const {
  if (const auto tested = result_.failedTests.find(design);
      tested != result_.failedTests.end() && !tested->second.empty())
    return {Tr::tr("Fails: %1").arg(testTitles(tested->second)), Tone::Bad};
  if (design == result_.best && !onFront_.contains(design)) return {Tr::tr("Best"), Tone::Good};
  if (!onFront_.contains(design)) return {problemText(result_.outcomes.at(design)), Tone::Bad};
  const QString front = Tr::tr("Pareto front");
  return {design == result_.best ? QString(Tr::tr("Best") + " · " + front) : front, Tone::Good};
}

/// The design, and those of its columns that the chart's axes do not give.
QString SweepDescription::pointLabel(int design) const {
  QStringList parts{describeAssignments(plan_.varied(design))};
  for (const Headline* headline : columns_) {
    if (headline != &headline::cost && headline != &weighedAgainstCost(plan_.base().settings))
      parts << Tr::tr("%1: %2").arg(headline->shortTitle(),
                                    explainedValue(*headline, result_.outcomes.at(design)).text());
  }
  return parts.join(" · ");
}

Chart SweepDescription::chart() const {
  using Style = Series::Style;
  Series past{.name = Tr::tr("Past a limit"), .style = Style::Points, .hue = Hue::PaleGrey};
  Series others{.name = Tr::tr("Designs"), .style = Style::Points, .hue = Hue::Grey};
  Series front{.name = Tr::tr("Pareto front"),
               .style = plan_.variesTheWork() ? Style::Points : Style::LineAndPoints,
               .hue = Hue::Accent};
  Series best{.name = Tr::tr("Best"), .style = Style::Points, .hue = Hue::Orange};
  const Settings& settings = plan_.base().settings;
  const auto add = [&](Series& series, int design) {
    addTradeOffPoint(series, settings, result_.outcomes.at(design), pointLabel(design), design);
  };
  // Of a large sweep, a sample shows the cloud behind the front as well.
  constexpr int mostPoints = 2000;
  const int stride = 1 + countOf(result_.outcomes) / mostPoints;
  for (int seen = 0; const auto& [design, outcome] : result_.outcomes) {
    if (seen++ % stride == 0 && outcome.isBuildable())
      add(goal_.isMetBy(outcome) ? others : past, design);
  }
  for (const int design : front_) add(front, design);
  if (result_.best) add(best, *result_.best);
  return tradeOffChart(settings, {past, others, front, best});
}

QJsonObject SweepDescription::json() const {
  QJsonObject all;
  QJsonArray designs;
  for (const int design : listed_) {
    const Outcome& outcome = result_.outcomes.at(design);
    QJsonObject one = toJson(outcome);
    QJsonObject settings;
    for (const auto& [key, value] : plan_.varied(design)) settings[key] = value;
    one["settings"] = settings;
    one["pareto"] = onFront_.contains(design);
    one["meets_goal"] = goal_.isMetBy(outcome);
    if (const auto tested = result_.failedTests.find(design); tested != result_.failedTests.end()) {
      QJsonArray names;
      for (const AcceptanceTest test : tested->second) names << nameOf(test);
      one["failed_tests"] = names;
    }
    designs << one;
    if (design == result_.best) all["best"] = one;
  }
  all["designs"] = designs;
  if (const QString verdict = sweepVerdict(plan_, goal_, result_); !verdict.isEmpty())
    all["verdict"] = verdict;
  return all;
}

}  // namespace weft
