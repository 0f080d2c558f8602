#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/inventory.h"
#include "model/physical/bom/ownership.h"

namespace weft::cli {
namespace {

Answer runPower(const Invocation& call) {
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  const Ownership ownership = ownershipOf(inventory.bom, scenario.settings);
  Table table("lrl");
  QJsonArray rooms;
  for (const Room& room : inventory.facility.roomDetails) {
    rooms.append(
        QJsonObject{{"name", room.name}, {"racks", room.racks}, {"power_w", room.load.value()}});
    table.add(
        {room.name, formatPower(room.load), Tr::tr("racks: %1").arg(formatCount(room.racks))});
  }
  for (const auto& rows : {powerRows(ownership), costRows(ownership, inventory.bom)}) {
    table.add({QString()});
    for (const OwnershipRow& row : rows) table.add({row.title, row.figure, row.note});
  }
  QJsonArray shares;
  for (const PowerShare& share : ownership.byNetwork)
    shares.append(QJsonObject{{"title", share.title}, {"power_w", share.power.value()}});
  return {
      {{"power_w", ownership.itLoad.value()},
       {"optics_w", ownership.optics.value()},
       {"cooling_w", ownership.itLoad.value()},
       {"facility_w", ownership.facilityLoad.value()},
       {"rooms", rooms},
       {"shares", shares},
       {"years", ownership.years},
       {"currency", ownership.purchase.currency().code()},
       {"energy_cost_per_year", ownership.energyCostPerYear.amount()},
       {"ownership_cost", ownership.totalWithoutServers().amount()},
       {"servers_cost", ownership.servers ? QJsonValue(ownership.servers->amount()) : QJsonValue()},
       {"unpriced_lines", inventory.bom.unpricedLines()}},
      table.text()};
}

const Registration powerCommand([] {
  return Command{"power",
                 Tr::tr("Show power, cooling, energy and the cost of ownership."),
                 {"PROJECT"},
                 {},
                 runPower};
});

}  // namespace
}  // namespace weft::cli
