#include "views/report/brief.h"

#include "model/core/tr.h"
#include "views/report/design_pictures.h"
#include "views/report/key_figures.h"
#include "views/report/narrative.h"
#include "views/report/option_tables.h"
#include "views/report/phrases.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/compare/decision_results.h"

namespace weft::report {
namespace {

Section briefSummary(const Source& source) {
  Section section{"summary", Tr::tr("Summary")};
  section.add(recommendationFor(source));
  section.add(keyFigures(source));
  for (const QStringList& points :
       {theNeed(source), whatItDelivers(source) + bottlenecks(source)}) {
    if (!points.isEmpty()) section.add(Paragraph{paragraphOf(points)});
  }
  return section;
}

Section briefDesign(const Source& source) {
  Section section{"networks", Tr::tr("The design")};
  section.add(Paragraph{paragraphOf(whatIsBuilt(source))});
  section.add(Bullets{whyThisDesign(source)});
  section.add(designPicture(source));
  return section;
}

Section briefMoney(const Source& source) {
  Section section{"bom", Tr::tr("What it costs")};
  section.add(Paragraph{paragraphOf(whatItCosts(source))});
  section.add(costChartOnPaper(source.inventory().bom));
  if (leavesOut(source.settings(), ReportPart::Growth)) return section;
  if (const QStringList growth = boughtForGrowth(source); !growth.isEmpty()) {
    section.add(Heading{Tr::tr("What is bought early for growth")});
    section.add(Paragraph{paragraphOf(growth)});
  }
  return section;
}

Section briefOptions(const Source& source) {
  Section section{"comparison", Tr::tr("The options compared")};
  if (source.project().variants.size() < 2) return section;
  section.addAll(decisionSection(decide(*source.comparison())));
  addOptionsForBuyer(section, *source.comparison());
  return section;
}

Section briefCertainty(const Source& source) {
  Section section{"assumptions", Tr::tr("How sure the figures are")};
  if (const QStringList points = howSure(source); !points.isEmpty()) section.add(Bullets{points});
  return section;
}

}  // namespace

Report buildBrief(const Source& source) {
  requireDevices(source);
  const LanguageScope scope(source.language());
  Report brief{.cover = coverOf(source, Tr::tr("Design summary")),
               .paper = source.settings().get(setting::paper),
               .hasCoverPage = false};
  for (const auto& [part, sectionOf] : {std::pair(ReportPart::Summary, &briefSummary),
                                        {ReportPart::Networks, &briefDesign},
                                        {ReportPart::Bom, &briefMoney},
                                        {ReportPart::Comparison, &briefOptions},
                                        {ReportPart::Assumptions, &briefCertainty}}) {
    if (leavesOut(source.settings(), part)) continue;
    if (Chapter chapter = Chapter::of(sectionOf(source)); !chapter.items.empty())
      brief.chapters.push_back(std::move(chapter));
  }
  return brief;
}

}  // namespace weft::report
