#include "app/cli/project_edit.h"
#include "app/cli/purchasing/nested_json.h"
#include "model/checks/take_inventory.h"
#include "model/core/tr.h"
#include "views/results/purchasing/rack_results.h"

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
  const Study study = call.study();
  const Inventory& inventory = study.inventory();
  const Table racks = rackTable(inventory);
  const auto devicesOf = [&](int rack) {
    return rackDeviceFields(inventory, inventory.facility.racks[rack]);
  };
  return {{{racks.key, asNestedJson(racks, devicesOf)},
           {"feed_va", inventory.facility.limits.feed.capacity().value()}},
          asText(racks)};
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
