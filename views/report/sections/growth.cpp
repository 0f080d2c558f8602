#include "model/checks/growth.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

QString phaseName(int phase) {
  return Tr::tr("Phase %1").arg(phase + 1);
}

Drawing spendingChart(const GrowthPlan& plan) {
  std::vector<LegendEntry> parts;
  std::vector<Stack> stacks;
  for (const GrowthPhase& phase : plan.phases) {
    Stack stack{phaseName(countOf(stacks)), {}, formatMoney(phase.purchases.cost)};
    for (const CostShare& share : phase.purchases.costShares()) {
      const auto part = std::ranges::find(parts, share.title, &LegendEntry::label) - parts.begin();
      if (part == countOf(parts)) parts.push_back({share.title, ink.series(countOf(parts))});
      stack.values.resize(parts.size());
      stack.values[part] = share.cost.amount();
    }
    stacks.push_back(stack);
  }
  return stackedBarChart(stacks, parts);
}

void writeGrowth(const Source& source, Section& section) {
  if (!source.settings().isSet(setting::growTo)) return;
  const GrowthPlan plan = planGrowth(source.scenario(), source.cancel());
  if (plan.phases.size() < 2) return;
  Table table{"lrrrrrr",
              {Tr::tr("Phase"), Tr::tr("GPUs"), Tr::tr("Racks"), Tr::tr("IT load"),
               Tr::tr("Cables moved"), Tr::tr("Purchases"), Tr::tr("So far")}};
  Money spent = plan.phases.front().purchases.cost * 0;
  qint64 moves = 0;
  Bullets errors;
  for (const GrowthPhase& phase : plan.phases) {
    const QString name = phaseName(countOf(table.rows));
    spent += phase.purchases.cost;
    moves += countOf(phase.moves);
    table.add({name, formatCount(phase.gpus), formatCount(phase.racks), formatPower(phase.power),
               formatCount(countOf(phase.moves)), formatMoneyExact(phase.purchases.cost),
               formatMoneyExact(spent)});
    if (!phase.errors.empty()) errors.items << name + ": " + phase.errors.front().message();
  }
  section.add(Paragraph{
      Tr::tr("The cluster grows from %1 to %2 GPUs in %3 phases, for %4 in all at today's prices.")
          .arg(formatCount(plan.phases.front().gpus), formatCount(plan.phases.back().gpus),
               formatCount(countOf(plan.phases)), formatMoney(spent)) +
      ' ' +
      (moves == 0
           ? Tr::tr("No cable has to move.")
           : counted(moves, Tr::tr("%1 cable has to move."), Tr::tr("%1 cables have to move."))) +
      ' ' + Tr::tr("The workbook lists what each phase buys.")});
  section.add(std::move(table));
  if (!errors.items.isEmpty()) section.add(errors);
  section.add(
      Picture{"growth", Tr::tr("What each phase buys, without the servers."), spendingChart(plan)});
}

const ReportSection growthSection({"growth", QT_TRANSLATE_NOOP("Weft", "Growth phases"), 800,
                                   writeGrowth});

}  // namespace
}  // namespace weft::report
