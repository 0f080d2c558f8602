#include "simengine/analysis/compare/comparison.h"

#include <algorithm>
#include <map>
#include <span>

#include "model/core/integers.h"
#include "model/editing/apply_settings.h"
#include "model/sizing/drawn_shape.h"
#include "simengine/analysis/training/prediction_range.h"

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

bool runsAlike(const Outcome& a, const Outcome& b) {
  return a.training.has_value() == b.training.has_value() &&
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
    const Settings& settings = other.study.settings();
    // A drawing need not have the default, so stating it may be a change.
    const bool redraws = spec->resizes && isDrawing(base.study.scenario().design) &&
                         settings.isSet(*spec) && !base.study.settings().isSet(*spec);
    if (!redraws && settings.text(*spec) == base.study.settings().text(*spec)) continue;
    changes.push_back({spec->key, settings.isSet(*spec) ? settings.text(*spec) : QString()});
    causes.push_back({.setting = spec, .cost = none});
  }
  const auto outcomeWith = [&](std::span<const Assignment> some) {
    return outcomeAfter(
        base.study.scenario(),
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
      cause.time += (next.completion() - reached.completion()) / 2;
      cause.users += (next.ceiling() - reached.ceiling()) / 2.0;
      cause.cost += next.cost - reached.cost;
      reached = next;
    }
  }
  Money attributed = none;
  for (Cause& cause : causes) attributed += cause.cost = cause.cost.scaled(0.5);
  if (count > 0) causes.back().cost += all.cost - base.outcome.cost - attributed;  // odd cents
  const Cause byHand{.time = other.outcome.completion() - all.completion(),
                     .cost = other.outcome.cost - all.cost,
                     .users = 1.0 * other.outcome.ceiling() - all.ceiling()};
  if (byHand.time != Seconds() || byHand.cost.cents() != 0 || byHand.users != 0)
    causes.push_back(byHand);
  return causes;
}

}  // namespace

Comparison compareWithoutCauses(const Project& project, const std::vector<Study>& known,
                                const CancelToken& cancel) {
  Comparison comparison{.baseline = project.baseline};
  for (int i = 0; i < countOf(project.variants); ++i) {
    const Study study = i < countOf(known) ? known[i] : Study(project.scenario(i));
    comparison.variants.push_back({.name = project.variants[i].name,
                                   .study = study,
                                   .outcome = outcomeOf(study, cancel),
                                   .deal = dealOf(study, cancel)});
  }
  const ComparedVariant& base = comparison.base();
  for (ComparedVariant& variant : comparison.variants) {
    if (&variant == &base) continue;
    variant.bom = bomDifferences(base.study.inventory().bom, variant.study.inventory().bom);
    const auto& before = base.study.simulation().training;
    const auto& after = variant.study.simulation().training;
    if (before && after) variant.doubt = doubtOfDifference(*before, *after);
    variant.sameLayout = withLayoutOf(base.study, variant.study, cancel);
  }
  for (const SettingSpec* spec : allSettings()) {
    if (std::ranges::any_of(comparison.variants, [&](const ComparedVariant& variant) {
          return variant.study.settings().text(*spec) != base.study.settings().text(*spec);
        }))
      comparison.settings.push_back(spec);
  }
  return comparison;
}

void addCauses(Comparison& comparison, const CancelToken& cancel) {
  for (ComparedVariant& variant : comparison.variants) {
    if (&variant != &comparison.base())
      variant.causes = findCauses(comparison.base(), variant, cancel);
  }
}

Comparison compareVariants(const Project& project, const std::vector<Study>& known,
                           const CancelToken& cancel) {
  Comparison comparison = compareWithoutCauses(project, known, cancel);
  addCauses(comparison, cancel);
  return comparison;
}

void addAcceptance(Comparison& comparison, const CancelToken& cancel, int mostGpus) {
  for (ComparedVariant& variant : comparison.variants) {
    for (const ComparedVariant& other : comparison.variants) {
      const auto tested = other.study.known<Acceptance>();
      if (tested && !variant.study.known<Acceptance>() &&
          testAlike(variant.study.scenario(), other.study.scenario()))
        variant.study.remember(tested);
    }
    variant.acceptance = acceptanceIfQuick(variant.study, cancel, mostGpus);
  }
}

}  // namespace weft
