#pragma once

#include <vector>

#include <QMap>

#include "model/design/scenario.h"
#include "model/physical/bom/failure_site.h"

namespace weft {

/// Failures that strike together.
struct Drill {
  std::vector<Failure> failures;
  double moment = 0.5;  ///< how far the collective that they interrupt has come

  bool operator==(const Drill&) const = default;
};

/// A variant may have one drill in force, which every simulation of it then follows. Whatever reads
/// or adds a drill throws InputError.
bool hasDrill(const Scenario& scenario);
Drill drillOf(const Scenario& scenario);
/// One without failures repairs everything.
void setDrill(Scenario& scenario, const Drill& drill);
Scenario repaired(Scenario scenario);

/// Adds the failure in place of any other of the same part. If it is there already, repairs it.
void toggleFailure(Drill& drill, const Failure& failure, const Inventory& inventory);

/// By name. All variants share them.
QMap<QString, Drill> savedDrills(const Scenario& scenario);
Drill savedDrill(const Scenario& scenario, const QString& name);
void saveDrill(Scenario& scenario, const QString& name, const Drill& drill);
void removeDrill(Scenario& scenario, const QString& name);

/// Whether the settings give a failure the same course in both.
bool recoverAlike(const Settings& a, const Settings& b);

}  // namespace weft
