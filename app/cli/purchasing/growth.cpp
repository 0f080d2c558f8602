#include "model/checks/growth.h"

#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft::cli {
namespace {

Answer runGrowth(const Invocation& call) {
  QJsonArray phases;
  Table table("rrrrrr");
  table.add({Tr::tr("Phase"), Tr::tr("GPUs"), Tr::tr("Racks"), Tr::tr("Power"), Tr::tr("To buy"),
             Tr::tr("Cables to move")});
  Table moved("rllll");
  moved.add({Tr::tr("Phase"), Tr::tr("Network"), Tr::tr("Cable of"), Tr::tr("From"), Tr::tr("To")});
  bool hasMoves = false;
  for (const GrowthPhase& phase : planGrowth(call.scenario()).phases) {
    const QString number = QString::number(phases.size() + 1);
    QJsonArray moves;
    for (const MovedCable& move : phase.moves) {
      moves.append(QJsonObject{{"network", nameOf(move.network)},
                               {"device", move.device},
                               {"from", move.from},
                               {"to", move.to}});
      moved.add({number, networkTitle(move.network), move.device, move.from,
                 move.to.isEmpty() ? Tr::tr("taken out") : move.to});
      hasMoves = true;
    }
    for (const Finding& error : phase.errors)
      printError(Tr::tr("Phase %1: %2").arg(number, error.message()));
    phases.append(QJsonObject{{"gpus", phase.gpus},
                              {"racks", phase.racks},
                              {"power_w", phase.power.value()},
                              {"cost", phase.purchases.cost.amount()},
                              {"unpriced_lines", phase.purchases.unpricedLines()},
                              {"moves", moves}});
    table.add({number, formatCount(phase.gpus), formatCount(phase.racks), formatPower(phase.power),
               formatMoney(phase.purchases.cost), formatCount(countOf(phase.moves))});
  }
  return {{{"phases", phases}}, table.text() + (hasMoves ? '\n' + moved.text() : QString())};
}

const Registration growthCommand([] {
  return Command{"growth",
                 Tr::tr("Show the phases up to grow-to, and the cables that must move."),
                 {"PROJECT"},
                 {},
                 runGrowth};
});

}  // namespace
}  // namespace weft::cli
