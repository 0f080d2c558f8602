#pragma once

#include "model/io/import/import.h"

/// Settings fill in what a topology file does not say, and never change its wiring.
namespace weft {

/// Gives the compute network's devices that have no model those of `server` and `switch`.
void nameModelsBySettings(CablePlan& plan, const Scenario& context);

/// Throws InputError for an assignment that the imported design contradicts, and adds a remark for
/// one that has no effect on it.
void holdToAssignments(Imported& imported, const std::vector<Assignment>& assignments);

}  // namespace weft
