#pragma once

#include "model/editing/apply_settings.h"
#include "model/editing/redraw.h"
#include "model/physical/bom/inventory.h"

namespace weft {

/// One file for each subject; each declares its own kinds of finding.
void checkTopology(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkOutOfBand(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkImport(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkModel(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkPurchasing(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkPlugs(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkOrdering(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkJob(const Scenario& scenario, const Inventory& inventory, Findings& findings);

void checkSettings(const Scenario& scenario, const Inventory& inventory, Findings& findings);
/// It counts out other designs, so it is not among runChecks().
void checkCostCliff(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkRacks(const Scenario& scenario, const Inventory& inventory, Findings& findings);
void checkResilience(const Scenario& scenario, const Inventory& inventory, Findings& findings);

/// Gives a fix to the findings of expand() that more switches would mend.
void offerMorePorts(const Inventory& inventory, Findings& findings);

/// A fix that changes settings. An empty value goes back to the default.
inline std::function<void(Scenario&)> bySetting(std::vector<Assignment> assignments) {
  return [assignments = std::move(assignments)](Scenario& scenario) {
    applySettings(scenario, assignments);
  };
}

/// A fix for a drawn or imported design.
inline std::function<void(Scenario&)> bySizingAnew(Network network) {
  return [network](Scenario& scenario) { redrawNetwork(scenario, network); };
}

inline Findings runChecks(const Scenario& scenario, const Inventory& inventory) {
  Findings findings;
  for (const auto check :
       {checkImport, checkSettings, checkTopology, checkRacks, checkResilience, checkOutOfBand,
        checkPlugs, checkPurchasing, checkOrdering, checkModel, checkJob})
    check(scenario, inventory, findings);
  return findings;
}

}  // namespace weft
