#include "simengine/analysis/compare/comparison.h"

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/variants.h"
#include "simengine/analysis/compare/merit.h"

namespace weft {
namespace {

std::vector<BomDifference> bomDifferences(const Bom& before, const Bom& after) {
  const Money none(0, before.cost.currency());
  if (after.cost.currency() != none.currency()) return {};
  std::map<std::pair<Network, QString>, BomDifference> byPart;
  for (const Bom* bom : {&before, &after}) {
    for (const BomLine& line : bom->lines) {
      BomDifference& entry =
          byPart
              .try_emplace({line.network, line.description()},
                           BomDifference{line.description(), line.network, 0, 0, none})
              .first->second;
      (bom == &before ? entry.before : entry.after) += line.quantity;
      if (line.billing == Billing::Billed)
        entry.costChange += line.total().value_or(none) * (bom == &before ? -1 : 1);
    }
  }
  std::vector<BomDifference> differences;
  for (const auto& [key, entry] : byPart) {
    if (entry.before != entry.after || entry.costChange != none) differences.push_back(entry);
  }
  return differences;
}

Seconds timeOrZero(const Outcome& outcome) {
  return outcome.completion.value_or(Seconds());
}

bool runsAlike(const Outcome& a, const Outcome& b) {
  return a.completion.has_value() == b.completion.has_value() &&
         a.serving.has_value() == b.serving.has_value();
}

/// Makes the changes one after another, first to last and last to first, and gives each the mean
/// of its two effects. For two changes that is the Shapley value. A change that cannot stand alone
/// has no effect until the one that it needs is made.
std::vector<Cause> findCauses(const ComparedVariant& base, const ComparedVariant& other,
                              const CancelToken& cancel) {
  if (!base.outcome.runs() || !runsAlike(base.outcome, other.outcome) ||
      base.outcome.cost.currency() != other.outcome.cost.currency())
    return {};
  const Money none(0, base.outcome.cost.currency());
  std::vector<Assignment> changes;
  std::vector<Cause> causes;
  for (const SettingSpec* spec : allSettings()) {
    const Settings& settings = other.scenario.settings;
    if (settings.text(*spec) == base.scenario.settings.text(*spec)) continue;
    changes.push_back({spec->key, settings.isSet(*spec) ? settings.text(*spec) : QString()});
    causes.push_back({Tr::tr(spec->label), {}, none});
  }
  const auto outcomeWith = [&](std::span<const Assignment> some) {
    return outcomeAfter(
        base.scenario,
        [&](Scenario& scenario) {
          applySettings(scenario, {some.begin(), some.end()});
        },
        cancel);
  };
  Outcome all = changes.empty() ? base.outcome : outcomeWith(changes);
  if (!runsAlike(all, other.outcome)) all = other.outcome;
  const int count = countOf(changes);
  for (const bool isForwards : {true, false}) {
    Outcome reached = base.outcome;
    for (int made = 1; made <= count; ++made) {
      const std::span some =
          isForwards ? std::span(changes).first(made) : std::span(changes).last(made);
      const Outcome next = made == count ? all : outcomeWith(some);
      if (!runsAlike(next, reached)) continue;
      Cause& cause = causes[isForwards ? made - 1 : count - made];
      cause.time += (timeOrZero(next) - timeOrZero(reached)) / 2;
      cause.users += (ceilingOf(next) - ceilingOf(reached)) / 2.0;
      cause.cost += next.cost - reached.cost;
      reached = next;
    }
  }
  Money attributed = none;
  for (Cause& cause : causes) attributed += cause.cost = cause.cost.scaled(0.5);
  if (count > 0) causes.back().cost += all.cost - base.outcome.cost - attributed;  // odd cents
  if (all.cost != other.outcome.cost || all.completion != other.outcome.completion ||
      ceilingOf(all) != ceilingOf(other.outcome))
    causes.push_back({Tr::tr("Edits by hand"), timeOrZero(other.outcome) - timeOrZero(all),
                      other.outcome.cost - all.cost,
                      1.0 * ceilingOf(other.outcome) - ceilingOf(all)});
  return causes;
}

}  // namespace

Comparison compareVariants(const Project& project, const std::vector<Evaluation>& known,
                           const CancelToken& cancel) {
  Comparison comparison{.baseline = project.baseline};
  for (int i = 0; i < countOf(project.variants); ++i) {
    ComparedVariant variant{project.variants[i].name, project.scenario(i)};
    variant.evaluation =
        i < countOf(known) && known[i].simulation ? known[i] : evaluate(variant.scenario, cancel);
    variant.outcome = outcomeOf(variant.evaluation, variant.scenario.settings);
    comparison.variants.push_back(std::move(variant));
  }
  const ComparedVariant& base = comparison.variants[project.baseline];
  for (ComparedVariant& variant : comparison.variants) {
    if (&variant == &base) continue;
    variant.bom = bomDifferences(base.evaluation.inventory->bom, variant.evaluation.inventory->bom);
    variant.causes = findCauses(base, variant, cancel);
  }
  for (const SettingSpec* spec : allSettings()) {
    QStringList values;
    for (const ComparedVariant& variant : comparison.variants)
      values << displayValue(*spec, variant.scenario.settings.text(*spec));
    if (values.count(values.front()) < values.size()) comparison.settings.push_back({spec, values});
  }
  return comparison;
}

}  // namespace weft
