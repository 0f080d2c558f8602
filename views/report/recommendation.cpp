#include "views/report/recommendation.h"

#include <algorithm>

#include "model/core/tr.h"
#include "simengine/analysis/compare/choice.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/compare/comparison_results.h"

namespace weft::report {
namespace {

QString verdictOn(const Evaluation& evaluation) {
  Findings findings = evaluation.findings();
  const bool hasWaived = std::erase_if(findings, std::mem_fn(&Finding::isWaived)) > 0;
  if (const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
      errors > 0) {
    return counted(errors, Tr::tr("Do not order this design until %1 error is resolved."),
                   Tr::tr("Do not order this design until %1 errors are resolved.")) +
           ' ' +
           (errors == 1 ? findings.front().message()
                        : Tr::tr("The first: %1.").arg(findings.front().title()));
  }
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  if (warnings == 0 && hasWaived)
    return Tr::tr(
        "Build this design as described. What the checks found in it has been weighed and "
        "waived.");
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

Callout ownWordsOr(const Source& source, const std::function<QString()>& drawn) {
  const QString own = source.settings().get(setting::recommendation);
  return {Tr::tr("Recommendation"), own.isEmpty() ? drawn() : own};
}

}  // namespace

Callout recommendationFor(const Source& source) {
  return ownWordsOr(source, [&]() -> QString {
    // Without their section, the other variants are not the reader's to know of.
    if (source.project().variants.size() < 2 ||
        leavesOut(source.settings(), ReportPart::Comparison))
      return verdictOn(source.evaluation());
    const ComparedVariant* best = bestVariant(*source.comparison());
    const ComparedVariant& described = source.comparison()->variants[source.variant()];
    if (best == nullptr || best == &described)
      return choiceText(best) + ' ' + verdictOn(source.evaluation());
    return choiceText(best) + ' ' + Tr::tr("This report describes %1.").arg(described.name);
  });
}

Callout recommendationAmongVariants(const Source& source) {
  return ownWordsOr(source, [&] { return choiceText(bestVariant(*source.comparison())); });
}

}  // namespace weft::report
