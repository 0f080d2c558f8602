#include "model/core/tr.h"
#include "views/report/key_figures.h"
#include "views/report/narrative.h"
#include "views/report/phrases.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

void writeSummary(const Source& source, Section& section) {
  if (source.inventory().fabric.devices.empty()) {
    section.add(Paragraph{Tr::tr("The design has no devices yet.")});
    return;
  }
  const auto addTopic = [&](const QString& title, const QStringList& points) {
    if (paragraphOf(points).isEmpty()) return;
    section.add(Heading{title});
    section.add(Paragraph{paragraphOf(points)});
  };
  section.add(recommendationFor(source));
  section.add(keyFigures(source));
  addTopic(Tr::tr("The need"), theNeed(source));
  addTopic(Tr::tr("The design"), whatIsBuilt(source) << architectureFollowed(source));
  addTopic(Tr::tr("What it delivers"), whatItDelivers(source) + bottlenecks(source));
  addTopic(Tr::tr("What it costs"), whatItCosts(source) + boughtForGrowth(source).mid(0, 1));
  addTopic(Tr::tr("How sure the figures are"), howSure(source));
}

const ReportSection summarySection({ReportPart::Summary, QT_TRANSLATE_NOOP("Weft", "Summary"), 100,
                                    writeSummary, true});

}  // namespace
}  // namespace weft::report
