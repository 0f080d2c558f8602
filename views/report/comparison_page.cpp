#include "views/report/comparison_page.h"

#include "model/core/tr.h"
#include "views/report/narrative.h"
#include "views/report/option_tables.h"
#include "views/report/phrases.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/report/writers/pages.h"
#include "views/results/compare/decision_results.h"

namespace weft::report {
namespace {

Section decisionOnPaper(const Source& source) {
  if (source.project().variants.size() < 2)
    throw NotApplicable(Tr::tr("A comparison needs a second variant."));
  Section page;
  page.add(Paragraph{paragraphOf(theNeed(source))});
  page.add(recommendationAmongVariants(source));
  page.addAll(decisionSection(decide(*source.comparison())));
  return page;
}

}  // namespace

Drawing decisionPage(const Source& source) {
  Section page = decisionOnPaper(source);
  addOptionsForBuyer(page, *source.comparison());
  return onePage(coverOf(source, Tr::tr("Decision")), page, source.settings().get(setting::paper));
}

Drawing comparisonPage(const Source& source) {
  Section page = decisionOnPaper(source);
  page.add(Heading{Tr::tr("What each option is")});
  addOptionHardware(page, *source.comparison());
  addOptionResults(page, *source.comparison());
  return onePage(coverOf(source, Tr::tr("The options compared")), page,
                 source.settings().get(setting::paper));
}

}  // namespace weft::report
