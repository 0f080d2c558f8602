#include <algorithm>

#include "model/core/tr.h"
#include "views/report/key_figures.h"
#include "views/report/narrative.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/slides/slide_maker.h"
#include "views/report/slides/subjects.h"
#include "views/results/compare/decision_text.h"

namespace weft::report {
namespace {

QString nextStepWithOne(const Source& source, Standing standing) {
  if (standing == Standing::Untested) return Tr::tr("Next step: simulate the acceptance tests");
  if (standing != Standing::Sound) return Tr::tr("This design is not ready to order");
  const Bom& bom = source.inventory().bom;
  return bom.hasEstimates() || bom.unpricedLines() > 0
             ? Tr::tr("The design is sound, and its prices are to be confirmed")
             : Tr::tr("The design is ready to order");
}

QString nextStepAmong(const Decision& decision) {
  if (!decision.leader) return Tr::tr("No option is ready to order");
  if (const ComparedVariant* chosen = decision.recommended()) {
    return (chosen->deal.openPrices.empty() ? Tr::tr("Next step: order “%1”")
                                            : Tr::tr("Next step: confirm the prices of “%1”"))
        .arg(chosen->name);
  }
  const std::vector<Lead> ties = decision.ties();
  if (ties.empty()) return Tr::tr("Next step: simulate the acceptance tests");
  const auto hangsOnPrice = [](const Lead& tie) {
    return !tie.missing.isEmpty() || !tie.estimated.isEmpty();
  };
  return std::ranges::any_of(ties, hangsOnPrice)
             ? Tr::tr("Next step: firm prices, to decide")
             : Tr::tr("Cost does not decide between the options");
}

}  // namespace

std::optional<Slide> closingSlide(const Source& source) {
  constexpr double textSize = 20;
  const DesignVerdict verdict = verdictOnDesign(source);
  QString title = nextStepWithOne(source, verdict.standing);
  QStringList turns;
  if (showsOptions(source)) {
    const Decision decision = decide(*source.comparison());
    turns = turningSentences(decision);
    // The author's own advice may differ from what the figures support.
    if (!source.settings().isSet(setting::recommendation)) title = nextStepAmong(decision);
  }
  Slide slide = titledSlide(title);
  SlideArea area(slide);
  // Among options, the advice has had its own slide.
  area.addCallout(showsOptions(source) ? Callout{{}, verdict.text} : recommendationFor(source),
                  0.3);
  Metrics figures = keyFigures(source).metrics;
  figures.erase(figures.begin());  // the GPUs, which are no result
  area.addCards(figures);
  if (!turns.isEmpty())
    area.takeLeft(0.5).addBullets(turns, Tr::tr("What would change the answer"), textSize);
  area.addBullets(howSure(source), Tr::tr("How sure the figures are"), textSize);
  return slide;
}

}  // namespace weft::report
