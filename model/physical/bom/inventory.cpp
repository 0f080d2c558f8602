#include "model/physical/bom/inventory.h"

#include "model/design/pricing.h"
#include "model/physical/fabric/expand.h"
#include "model/physical/fabric/given_names.h"

namespace weft {

Inventory uncheckedInventory(const Scenario& scenario, const CancelToken& cancel) {
  Inventory inventory;
  inventory.fabric = expand(scenario.design, pricedCatalog(scenario, PriceLevel::Selling),
                            inventory.findings, cancel);
  applyGivenNames(inventory.fabric, scenario);
  inventory.counts = countFabric(inventory.fabric);
  inventory.usage = groupUsage(inventory.fabric);
  cancel.throwIfCancelled();
  inventory.facility = layOutFacility(inventory.fabric, scenario.settings);
  cancel.throwIfCancelled();
  inventory.cabling = chooseCabling(inventory.fabric, inventory.facility, scenario.settings);
  cancel.throwIfCancelled();
  addMediaLoads(inventory.facility, inventory.fabric, inventory.cabling);
  inventory.bom = buildBom(scenario, inventory.fabric, inventory.facility, inventory.cabling);
  return inventory;
}

}  // namespace weft
