#include "views/report/recommendation.h"

#include <algorithm>

#include "model/core/tr.h"
#include "views/report/open_points.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/decision_text.h"

namespace weft::report {
namespace {

/// What stands against ordering, beside the errors of today's design. Empty if nothing does.
QString objectionTo(const ComparedVariant& variant) {
  switch (standingOf(variant)) {
    case Standing::HasLaterError:
      return Tr::tr("Do not order this design until an error in a later phase is resolved: %1")
          .arg(variant.deal.laterError.value_or(Value()).text());
    case Standing::FailsTests:
      return Tr::tr("Do not order this design until it passes the acceptance tests (%1).")
          .arg(standingText(variant));
    case Standing::MissesDemand:
      return Tr::tr("Do not order this design until it meets the serving demand.");
    case Standing::Untested:
      return Tr::tr(
          "The checks found no error, but the acceptance tests are still to be simulated before "
          "ordering.");
    case Standing::HasError:
      if (variant.outcome.lacksMemory())
        return Tr::tr("Do not order this design for this job, which does not fit in GPU memory.");
      return Tr::tr("No workload runs on this design, so it has not been tested.");
    case Standing::Sound:
      break;
  }
  return {};
}

QString verdictOn(const ComparedVariant& variant) {
  Findings findings = variant.study.evaluation().findings();
  const bool hasWaived = std::erase_if(findings, std::mem_fn(&Finding::isWaived)) > 0;
  const auto first = [&] { return openPointOf(findings.front(), variant.study.scenario().design); };
  if (const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
      errors > 0) {
    return counted(errors, Tr::tr("Do not order this design until %1 error is resolved."),
                   Tr::tr("Do not order this design until %1 errors are resolved.")) +
           ' ' + (errors == 1 ? first().message() : Tr::tr("The first: %1.").arg(first().title));
  }
  if (QString objection = objectionTo(variant); !objection.isEmpty()) return objection;
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  if (warnings == 0) {
    const AcceptanceScore score = scoreOf(*variant.acceptance, variant.study.settings());
    return paragraphOf(
        {Tr::tr("This design can be built as described."),
         score.passesAll() ? Tr::tr("It passes all six acceptance tests in simulation.")
                           : Tr::tr("It fails no acceptance test, though %1 of the six have "
                                    "nothing to measure in it.")
                                 .arg(score.notRun.size()),
         hasWaived ? Tr::tr("What the checks found in it has been weighed and accepted.")
                   : QString()});
  }
  return counted(
             warnings,
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warning:"),
             Tr::tr("This design can be built as described. Before ordering, weigh %1 warnings.")) +
         ' ' +
         (warnings == 1 ? Tr::tr("%1.").arg(first().title)
                        : Tr::tr("The first: %1.").arg(first().title));
}

/// The author's words may choose otherwise than the figures do, but hide no failure.
QString ruledOutOptions(const Comparison& comparison, const ComparedVariant* saidElsewhere) {
  QStringList sentences;
  for (const Offer& offer : offersIn(comparison)) {
    if (!offer.contends() && offer.variant != saidElsewhere)
      sentences << Tr::tr("“%1” is ruled out (%2).")
                       .arg(offer.variant->name, standingText(*offer.variant));
  }
  return paragraphOf(sentences);
}

Callout recommendationOf(QStringList paragraphs) {
  paragraphs.removeAll(QString());
  return {Tr::tr("Recommendation"), paragraphs.join('\n')};
}

}  // namespace

bool showsOptions(const Source& source) {
  return source.project().variants.size() > 1 &&
         !leavesOut(source.settings(), ReportPart::Comparison);
}

DesignVerdict verdictOnDesign(const Source& source) {
  if (showsOptions(source)) {
    const ComparedVariant& described = source.comparison()->variants[source.variant()];
    return {standingOf(described),
            paragraphOf({Tr::tr("The figures here are those of “%1”.").arg(described.name),
                         verdictOn(described)})};
  }
  const Study& study = source.study();
  const ComparedVariant alone{.study = study,
                              .outcome = outcomeOf(study, source.cancel()),
                              .deal = dealOf(study, source.cancel()),
                              .acceptance = acceptanceIfQuick(study, source.cancel())};
  return {standingOf(alone), verdictOn(alone)};
}

Callout recommendationFor(const Source& source) {
  const QString own = source.settings().get(setting::recommendation);
  const DesignVerdict verdict = verdictOnDesign(source);
  const QString ofDesign =
      own.isEmpty() || verdict.standing != Standing::Sound ? verdict.text : QString();
  if (!showsOptions(source)) return recommendationOf({own, ofDesign});
  const Comparison& comparison = *source.comparison();
  const ComparedVariant& described = comparison.variants[source.variant()];
  if (!own.isEmpty())
    return recommendationOf({own, ofDesign, ruledOutOptions(comparison, &described)});
  const Decision decision = decide(comparison);
  return recommendationOf({decisionText(decision),
                           decision.recommended() == &described ? verdictOn(described) : ofDesign});
}

Callout recommendationAmongVariants(const Source& source) {
  const QString own = source.settings().get(setting::recommendation);
  const Comparison& comparison = *source.comparison();
  if (own.isEmpty()) return recommendationOf({decisionText(decide(comparison))});
  return recommendationOf({own, ruledOutOptions(comparison, nullptr)});
}

}  // namespace weft::report
