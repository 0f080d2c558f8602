#include "views/report/recommendation.h"

#include "model/base/tr.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

QString verdictOn(const Evaluation& evaluation) {
  const Findings findings = evaluation.findings();
  if (const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
      errors > 0) {
    return counted(errors, Tr::tr("Do not order this design until %1 error is resolved."),
                   Tr::tr("Do not order this design until %1 errors are resolved.")) +
           ' ' +
           (errors == 1 ? findings.front().message()
                        : Tr::tr("The first: %1.").arg(findings.front().title()));
  }
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  if (warnings == 0)
    return Tr::tr(
        "Build this design as described. The checks found no error and no warning in it.");
  return counted(
             warnings,
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warning."),
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warnings.")) +
         ' ' +
         (warnings == 1 ? findings.front().title() + '.'
                        : Tr::tr("The first: %1.").arg(findings.front().title()));
}

}  // namespace

Callout recommendationFor(const Source& source) {
  const QString own = source.settings().get(setting::recommendation);
  return {Tr::tr("Recommendation"), own.isEmpty() ? verdictOn(source.evaluation()) : own};
}

}  // namespace weft::report
