#include "views/report/recommendation.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/fewest_unpriced.h"
#include "simengine/analysis/compare/merit.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QString verdictOn(const Evaluation& evaluation) {
  Findings findings = evaluation.findings();
  const bool hasAccepted = std::erase_if(findings, std::mem_fn(&Finding::isWaived)) > 0;
  if (const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
      errors > 0) {
    return counted(errors, Tr::tr("Do not order this design until %1 error is resolved."),
                   Tr::tr("Do not order this design until %1 errors are resolved.")) +
           ' ' +
           (errors == 1 ? findings.front().message()
                        : Tr::tr("The first: %1.").arg(findings.front().title()));
  }
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  if (warnings == 0 && hasAccepted)
    return Tr::tr(
        "Build this design as described. What the checks found in it has been weighed and "
        "accepted.");
  if (warnings == 0)
    return Tr::tr(
        "Build this design as described. The checks found no error and no warning in it.");
  return counted(
             warnings,
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warning:"),
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warnings.")) +
         ' ' +
         (warnings == 1 ? findings.front().title() + '.'
                        : Tr::tr("The first: %1.").arg(findings.front().title()));
}

/// A variant that is this much slower than the fastest still counts as fast.
constexpr double timeTolerance = 0.02;

/// The cheapest of the fast ones that can be built; null if none can. Those that meet the serving
/// demand go first. Where the design only serves, the fast ones have the highest ceilings.
const ComparedVariant* bestOf(const Comparison& comparison) {
  std::vector<const ComparedVariant*> left;
  for (const ComparedVariant& variant : comparison.variants) {
    if (variant.outcome.isBuildable()) left.push_back(&variant);
  }
  if (left.empty()) return nullptr;
  keepFewestUnpriced(left, [](const ComparedVariant* of) { return of->outcome.unpricedLines; });
  const auto missesDemand = [](const ComparedVariant* of) {
    return of->outcome.serving && !of->outcome.serving->meetsDemand;
  };
  if (!std::ranges::all_of(left, missesDemand)) std::erase_if(left, missesDemand);
  const auto shortfall = [](const ComparedVariant* of) { return shortfallOf(of->outcome); };
  const double least = shortfall(std::ranges::min(left, {}, shortfall));
  std::erase_if(left, [&](const ComparedVariant* of) {
    return shortfall(of) > least + std::abs(least) * timeTolerance;
  });
  return std::ranges::min(left, {}, [&](const ComparedVariant* of) {
    return std::pair(of->outcome.cost.cents(), shortfall(of));
  });
}

QString choiceOf(const ComparedVariant* best) {
  if (best == nullptr) return Tr::tr("No variant can be built and run as it stands.");
  const Merit merit = Merit::of(best->outcome);
  QString text =
      (merit.isCeiling ? Tr::tr("Choose variant %1. It is the cheapest variant within %2 % of the "
                                "highest concurrency ceiling: %3 users, on a fabric that costs %4.")
                       : Tr::tr("Choose variant %1. It is the cheapest variant that finishes the "
                                "job within %2 % of the fastest: %3, on a fabric that costs %4."))
          .arg(best->name, QString::number(timeTolerance * 100),
               merit.format(*merit.valueOf(best->outcome)), formatMoney(best->outcome.cost));
  if (best->outcome.serving && !best->outcome.serving->meetsDemand) {
    text += ' ' + Tr::tr("No variant meets the serving demand.");
  } else if (best->outcome.serving && !merit.isCeiling) {
    text += ' ' + Tr::tr("Only variants that meet the serving demand were weighed.");
  }
  if (best->outcome.unpricedLines > 0)
    text += ' ' + Tr::tr("That cost leaves out parts with no price.");
  return text;
}

Callout ownWordsOr(const Source& source, const std::function<QString()>& drawn) {
  const QString own = source.settings().get(setting::recommendation);
  return {Tr::tr("Recommendation"), own.isEmpty() ? drawn() : own};
}

}  // namespace

Callout recommendationFor(const Source& source) {
  return ownWordsOr(source, [&]() -> QString {
    // Without their section, the other variants are not the reader's to know of.
    if (source.project().variants.size() < 2 ||
        sectionsLeftOut(source.settings()).contains("comparison"))
      return verdictOn(source.evaluation());
    const ComparedVariant* best = bestOf(*source.comparison());
    const ComparedVariant& described = source.comparison()->variants[source.variant()];
    if (best == nullptr || best == &described)
      return choiceOf(best) + ' ' + verdictOn(source.evaluation());
    return choiceOf(best) + ' ' + Tr::tr("This report describes %1.").arg(described.name);
  });
}

Callout recommendationAmongVariants(const Source& source) {
  return ownWordsOr(source, [&] { return choiceOf(bestOf(*source.comparison())); });
}

}  // namespace weft::report
