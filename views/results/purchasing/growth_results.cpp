#include "views/results/purchasing/growth_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/purchasing/bill_results.h"

namespace weft {
namespace {

QString phaseTitle(int phase) {
  return Tr::tr("Phase %1").arg(phase + 1);
}

Cell phaseCell(int index, const GrowthPhase& phase) {
  if (phase.errors.empty() && phase.purchases.unpricedLines() == 0) return phaseTitle(index);
  const QString trouble =
      phase.errors.empty() ? phase.purchases.leftOut() : phase.errors.front().title();
  return {phaseTitle(index) + ": " + trouble, Tone::Bad};
}

}  // namespace

Table phaseTable(const GrowthPlan& plan) {
  Table table{.columns = {Tr::tr("Phase"),
                          {Tr::tr("GPUs"), "gpus"},
                          {Tr::tr("Racks"), "racks"},
                          {Tr::tr("IT load"), "power_w"},
                          Tr::tr("Cables to move"),
                          {Tr::tr("To buy"), "cost"},
                          Tr::tr("So far"),
                          Column::field("unpriced_lines")},
              .key = "phases"};
  Money spent;
  for (int index = 0; index < countOf(plan.phases); ++index) {
    const GrowthPhase& phase = plan.phases[index];
    spent = index == 0 ? phase.purchases.cost : spent + phase.purchases.cost;
    table.add({phaseCell(index, phase), Value::count(phase.gpus), Value::count(phase.racks),
               phase.power, Value::count(countOf(phase.moves)), Value::exact(phase.purchases.cost),
               Value::exact(spent), Value::count(phase.purchases.unpricedLines())});
  }
  return table;
}

Table movedCableTable(const GrowthPlan& plan, int mostRows) {
  Table table{.columns = {Tr::tr("Phase"), Tr::tr("Device"), Tr::tr("From"), Tr::tr("To"),
                          Tr::tr("Network"), Tr::tr("Cables")}};
  for (int phase = 0; phase < countOf(plan.phases); ++phase) {
    const std::vector<MovedCable>& moves = plan.phases[phase].moves;
    for (auto first = moves.begin(); first != moves.end();) {
      if (countOf(table.rows) == mostRows) {
        table.add({{}, Tr::tr("“weft-cli growth” lists the rest.")});
        return table;
      }
      const auto end =
          std::find_if(first, moves.end(), [&](const MovedCable& move) { return move != *first; });
      table.add({Value::count(phase + 1), first->device, first->from,
                 first->to.isEmpty() ? Tr::tr("taken out") : first->to,
                 networkTitle(first->network), Value::count(end - first)});
      first = end;
    }
  }
  return table;
}

Table movedCableFields(const GrowthPhase& phase) {
  Table table{.columns = {Column::field("network"), Column::field("device"), Column::field("from"),
                          Column::field("to")},
              .key = "moves"};
  for (const MovedCable& move : phase.moves)
    table.add({nameOf(move.network), move.device, move.from, move.to});
  return table;
}

Chart spendingChart(const GrowthPlan& plan) {
  Stacks stacks;
  for (const GrowthPhase& phase : plan.phases) {
    stacks.push_back(costStack(
        phaseTitle(countOf(stacks)) + "  " + formatMoney(phase.purchases.cost), phase.purchases));
  }
  return {.key = "growth",
          .title = Tr::tr("Growth phases"),
          .content = std::move(stacks),
          .caption = Tr::tr("What each phase buys, without the servers.")};
}

QStringList phaseErrors(const GrowthPlan& plan, int mostInAPhase) {
  QStringList texts;
  for (int phase = 0; phase < countOf(plan.phases); ++phase) {
    const Findings& errors = plan.phases[phase].errors;
    for (int i = 0; i < std::min(countOf(errors), mostInAPhase); ++i)
      texts << Tr::tr("Phase %1: %2").arg(QString::number(phase + 1), errors[i].message());
  }
  return texts;
}

}  // namespace weft
