#include "views/report/cautions.h"

#include "model/core/integers.h"
#include "model/core/settings/quote_settings.h"
#include "model/core/tr.h"
#include "model/quote/typed_prices.h"
#include "views/report/recommendation.h"
#include "views/results/compare/decision_text.h"

namespace weft::report {
namespace {

/// Empty unless the decision recommends another variant than the one described.
QString betterVariant(const Source& source) {
  if (!showsOptions(source)) return {};
  const LanguageScope inWhichItWasCompared(source.language());
  const Comparison& comparison = *source.comparison();
  const ComparedVariant* chosen = decide(comparison).recommended();
  return chosen == nullptr || chosen == &comparison.variants[source.variant()] ? QString()
                                                                               : chosen->name;
}

}  // namespace

QStringList ruledOutInQuote(const Source& source) {
  const LanguageScope ofTheUser(std::nullopt);
  QStringList sentences;
  for (int variant = 0; variant < countOf(source.project().variants); ++variant) {
    if (variant != source.variant() && !source.settings().get(setting::quoteAlternatives)) continue;
    const Study study = source.showing(variant).study();
    const ComparedVariant offered{.study = study,
                                  .outcome = outcomeOf(study, source.cancel()),
                                  .acceptance = acceptanceIfQuick(study, source.cancel())};
    const Standing standing = standingOf(offered);
    if (!offered.outcome.hasHardware() || standing == Standing::Sound ||
        standing == Standing::Untested)
      continue;
    sentences << Tr::tr("“%1” is ruled out (%2).")
                     .arg(source.project().variants[variant].name, standingText(offered));
  }
  return sentences;
}

QStringList cautionsFor(const QString& format, const Source& source) {
  static const QStringList describeOne{"pdf", "docx", "html", "brief", "brief-docx", "pptx"};
  static const QStringList withPrices = describeOne + QStringList{"decision", "comparison", "csv"};
  QStringList cautions;
  if (source.audience() == Audience::Customer &&
      (withPrices.contains(format) || format.startsWith("xlsx")))
    cautions << warningsAboutPrices(source.scenario());
  if (!describeOne.contains(format)) return cautions;
  if (const QString better = betterVariant(source); !better.isEmpty())
    cautions << Tr::tr("It describes “%1”, but the decision recommends “%2”.")
                    .arg(source.project().variants[source.variant()].name, better);
  return cautions;
}

}  // namespace weft::report
