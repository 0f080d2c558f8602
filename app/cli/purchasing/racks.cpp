#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/inventory.h"

namespace weft::cli {
namespace {

Answer runRacks(const Invocation& call) {
  if (call.has("move") || call.has("put-back")) {
    editProject(call, [&](Scenario& scenario) {
      if (call.has("put-back")) scenario.design.moves.clear();
      if (!call.has("move")) return;
      const Inventory before = takeInventory(scenario);
      moveDevice(scenario.design,
                 moveNamed(before.fabric, before.facility, call.value("move"), call.value("to")));
    });
  }
  const Inventory inventory = takeInventory(call.scenario());
  const Facility& facility = inventory.facility;
  QJsonArray racks;
  Table table("lrrrrl");
  table.add({Tr::tr("Rack"), Tr::tr("Power"), Tr::tr("Units"), Tr::tr("kg"), Tr::tr("PDUs"),
             Tr::tr("Devices, from the bottom")});
  for (const Rack& rack : facility.racks) {
    QStringList names;
    QJsonArray devices;
    for (const int device : rack.devices) {
      names << inventory.fabric.deviceName(device);
      devices.append(QJsonObject{{"name", names.back()},
                                 {"lowest_unit", facility.slotOfDevice[device].lowestUnit + 1}});
    }
    racks.append(QJsonObject{{"name", rack.name},
                             {"room", facility.roomName(rack.room)},
                             {"power_w", rack.load.value()},
                             {"units", rack.unitsUsed},
                             {"weight_kg", rack.weight.value()},
                             {"pdus", rack.pdus},
                             {"overloaded", facility.isOverloaded(rack)},
                             {"devices", devices}});
    table.add({rack.name, formatPower(rack.load), formatCount(rack.unitsUsed),
               formatNumber(rack.weight.value()), formatCount(rack.pdus),
               (facility.isOverloaded(rack) ? Tr::tr("OVERLOADED:") + ' ' : QString()) +
                   names.join(' ')});
  }
  return {{{"racks", racks}, {"feed_va", facility.limits.feed.capacity().value()}}, table.text()};
}

const Registration racksCommand([] {
  return Command{"racks",
                 Tr::tr("List the racks, or move a device."),
                 {"PROJECT"},
                 {{"move", Tr::tr("Move this device, and save the project."), "DEVICE"},
                  {"to", Tr::tr("The rack to move it to, which may be an empty place."), "RACK"},
                  {"put-back", Tr::tr("Undo all moves, and save the project.")}},
                 runRacks};
});

}  // namespace
}  // namespace weft::cli
