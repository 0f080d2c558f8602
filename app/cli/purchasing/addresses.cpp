#include <QJsonArray>

#include "app/cli/command.h"
#include "model/core/tr.h"
#include "model/physical/bom/inventory.h"
#include "model/physical/racks/address_plan.h"

namespace weft::cli {
namespace {

Answer runAddresses(const Invocation& call) {
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  for (const Finding& finding : inventory.findings) {
    if (finding.code().startsWith("oob-")) printError(finding.message());
  }
  QJsonArray list;
  Table table("llllllr");
  table.add({Tr::tr("Name"), Tr::tr("Rack"), Tr::tr("Address"), Tr::tr("Subnet"), Tr::tr("Gateway"),
             Tr::tr("Reached by"), Tr::tr("Port")});
  for (const ManagementAddress& entry :
       planAddresses(inventory.fabric, inventory.facility, scenario.settings)) {
    list.append(QJsonObject{{"name", entry.name},
                            {"rack", entry.rack},
                            {"address", entry.address},
                            {"subnet", entry.subnet},
                            {"gateway", entry.gateway},
                            {"reached_by", entry.reachedBy},
                            {"port", entry.port > 0 ? QJsonValue(entry.port) : QJsonValue()}});
    table.add({entry.name, entry.rack, entry.address, entry.subnet, entry.gateway, entry.reachedBy,
               entry.port > 0 ? QString::number(entry.port) : QString()});
  }
  return {{{"addresses", list}}, table.text()};
}

const Registration addressesCommand([] {
  return Command{
      "addresses", Tr::tr("List the out-of-band address plan."), {"PROJECT"}, {}, runAddresses};
});

}  // namespace
}  // namespace weft::cli
