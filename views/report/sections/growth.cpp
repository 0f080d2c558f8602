#include "model/core/tr.h"
#include "views/report/narrative.h"
#include "views/report/report.h"
#include "views/results/purchasing/growth_results.h"

namespace weft::report {
namespace {

void writeGrowth(const Source& source, Section& section) {
  QStringList points = boughtForGrowth(source);
  if (points.isEmpty()) return;
  const GrowthPlan& plan = growthPlanOf(source);
  section.add(Paragraph{points.takeFirst()});
  Table phases = phaseTable(plan);
  for (Table::Row& row : phases.rows) {
    // Later phases are not known to the cent.
    for (Cell& cell : row.cells) {
      if (cell.value.unit() == Unit::ExactMoney)
        cell.value = Value::in(Unit::Money, cell.value.number(), cell.value.currency());
    }
  }
  section.add(std::move(phases));
  section.add(Heading{Tr::tr("What is bought early for growth")});
  section.add(Bullets{points + errorsOfPhases(source)});
  section.add(spendingChart(plan));
}

const ReportSection growthSection({ReportPart::Growth, QT_TRANSLATE_NOOP("Weft", "Growth phases"),
                                   360, writeGrowth});

}  // namespace
}  // namespace weft::report
