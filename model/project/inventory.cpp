#include "model/project/inventory.h"

#include "model/checks/checks.h"
#include "model/fabric/expand.h"

namespace weft {

Inventory takeInventory(const Scenario& scenario, const CancelToken& cancel) {
  Inventory inventory;
  inventory.fabric = expand(scenario.design, scenario.catalog, inventory.findings, cancel);
  inventory.counts = countFabric(inventory.fabric);
  inventory.usage = groupUsage(inventory.fabric);
  cancel.throwIfCancelled();
  inventory.facility = layOutFacility(inventory.fabric, scenario.settings);
  cancel.throwIfCancelled();
  inventory.cabling = chooseCabling(inventory.fabric, inventory.facility, scenario.settings);
  cancel.throwIfCancelled();
  inventory.bom = buildBom(inventory.fabric, inventory.cabling);
  inventory.findings = mergedBySeverity(inventory.findings, runChecks(scenario, inventory));
  return inventory;
}

}  // namespace weft
