#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"
#include "views/results/purchasing/growth_results.h"

namespace weft::report {
namespace {

void writeGrowth(const Source& source, Section& section) {
  if (!source.settings().isSet(setting::growTo)) return;
  const GrowthPlan plan = planGrowth(source.scenario(), source.cancel());
  if (plan.phases.size() < 2) return;
  const Money spent = plan.allPurchases().cost;
  qint64 moves = 0;
  for (const GrowthPhase& phase : plan.phases) moves += countOf(phase.moves);
  section.add(Paragraph{
      Tr::tr("The cluster grows from %1 to %2 GPUs in %3 phases, for %4 in all at today's prices.")
          .arg(formatCount(plan.phases.front().gpus), formatCount(plan.phases.back().gpus),
               formatCount(countOf(plan.phases)), formatMoney(spent)) +
      ' ' +
      (moves == 0
           ? Tr::tr("No cable has to move.")
           : counted(moves, Tr::tr("%1 cable has to move."), Tr::tr("%1 cables have to move."))) +
      ' ' + Tr::tr("The workbook lists what each phase buys.")});
  section.add(phaseTable(plan));
  if (const QStringList errors = phaseErrors(plan, 1); !errors.isEmpty())
    section.add(Bullets{errors});
  section.add(spendingChart(plan));
}

const ReportSection growthSection({ReportPart::Growth, QT_TRANSLATE_NOOP("Weft", "Growth phases"),
                                   800, writeGrowth});

}  // namespace
}  // namespace weft::report
