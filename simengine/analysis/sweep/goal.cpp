#include "simengine/analysis/sweep/goal.h"

#include <QRegularExpression>

#include "model/checks/simulation/sweep.h"
#include "model/core/parse.h"
#include "model/core/settings/site_settings.h"

namespace weft {
namespace {

constexpr double secondsPerDay = 86'400;
constexpr double wattsPerKilowatt = 1e3;

std::optional<double> typedLimit(const QString& text, std::optional<double> value,
                                 const char* example) {
  constexpr double largestLimit = 1e15;
  if (text.trimmed().isEmpty()) return {};
  if (!value || *value <= 0 || *value > largestLimit) refuse(refusal::notALimit, {text, example});
  return value;
}

std::optional<Watts> typedPower(const QString& text, const char* example) {
  const auto kilowatts = typedLimit(text, parseInUnit(text, "kW"), example);
  return kilowatts ? std::optional(Watts(*kilowatts * wattsPerKilowatt)) : std::nullopt;
}

std::optional<double> countWithout(QString text, const char* pattern) {
  return parseCount(text.remove(QRegularExpression(pattern)));
}

}  // namespace

Goal Goal::parse(const TypedGoal& typed) {
  Goal goal;
  if (const auto days =
          typedLimit(typed.days, countWithout(typed.days, R"(\s*d(ays?)?\s*$)"), "30"))
    goal.deadline = Seconds(*days * secondsPerDay);
  goal.budget = typedLimit(typed.budget, countWithout(typed.budget, R"(\p{Sc})"), "4.5M");
  goal.rackLimit = typedPower(typed.rackKilowatts, "40 kW");
  goal.powerLimit = typedPower(typed.kilowatts, "1.5 MW");
  const auto chosen =
      typed.objective.isEmpty() ? Objective::Everything : enumFromName<Objective>(typed.objective);
  if (!chosen)
    refuse(refusal::unknownObjective, {typed.objective, allNames<Objective>().join(", ")});
  goal.objective = *chosen;
  if (const auto percent =
          typedLimit(typed.nearFastest, countWithout(typed.nearFastest, R"(\s*%\s*$)"), "5%"))
    goal.nearFastest = *percent / 100;
  goal.mustPass = typed.mustPass;
  if (typed.objective.isEmpty() && (goal.nearFastest || goal.mustPass))
    goal.objective = Objective::Cheapest;
  return goal;
}

std::vector<Assignment> Goal::requirements() const {
  if (!rackLimit) return {};
  return {
      {setting::rackPower.key, QString::number(rackLimit->value() / wattsPerKilowatt, 'g', 12)}};
}

bool Goal::isMetBy(const Outcome& outcome) const {
  const auto keeps = [](const auto& limit, auto value) { return !limit || value <= *limit; };
  const bool servesEnough =
      objective == Objective::Everything || !outcome.serving || outcome.serving->meetsDemand;
  return outcome.isBuildable() && servesEnough && keeps(deadline, outcome.completion()) &&
         keeps(budget, outcome.cost.amount()) && keeps(rackLimit, outcome.fullestRack) &&
         keeps(powerLimit, outcome.power) && keeps(mostShortfall, outcome.shortfall());
}

}  // namespace weft
