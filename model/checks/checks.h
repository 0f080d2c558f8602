#pragma once

#include "model/project/inventory.h"

namespace weft {

/// One file for each subject; each declares its own kinds of finding.
void checkTopology(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkOutOfBand(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkPurchasing(const Scenario& scenario, const Inventory& inventory, Findings& findings);

inline Findings runChecks(const Scenario& scenario, const Inventory& inventory) {
  Findings findings;
  for (const auto check : {checkTopology, checkOutOfBand, checkPurchasing})
    check(scenario, inventory, findings);
  return findings;
}

}  // namespace weft
