#include "model/core/tr.h"
#include "views/report/design_pictures.h"
#include "views/report/report.h"
#include "views/results/purchasing/quote_results.h"

namespace weft::report {
namespace {

void writeBom(const Source& source, Section& section) {
  if (source.inventory().bom.lines.empty()) return;
  section.add(costChartOnPaper(source.inventory().bom));
  section.addAll(quoteSection(source.inventory(), source.audience() == Audience::Internal));
}

const ReportSection bomSection({ReportPart::Bom, QT_TRANSLATE_NOOP("Weft", "Bill of materials"),
                                700, writeBom});

}  // namespace
}  // namespace weft::report
