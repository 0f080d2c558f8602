#pragma once

#include "model/design/scenario.h"
#include "model/physical/bom/failure_site.h"

namespace weft {

/// Whether failures are in force, which every simulation of the variant then follows.
bool hasDrill(const Scenario& scenario);
/// One without failures repairs everything. Throws InputError past the limit.
void setDrill(Scenario& scenario, const Drill& drill);
Scenario repaired(Scenario scenario);

/// Adds the failure in place of any other of the same part. If it is there already, repairs it.
void toggleFailure(Drill& drill, const Failure& failure, const Inventory& inventory);

/// These three throw InputError.
Drill savedDrill(const Scenario& scenario, const QString& name);
void saveDrill(Scenario& scenario, const QString& name, const Drill& drill);
void removeDrill(Scenario& scenario, const QString& name);

/// Whether the settings give a failure the same course in both.
bool recoverAlike(const Settings& a, const Settings& b);

}  // namespace weft
