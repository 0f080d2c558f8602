#include "model/editing/drills.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

void requireSavedDrill(const Scenario& scenario, const QString& name) {
  const QStringList names = scenario.savedDrills.keys();
  if (names.contains(name)) return;
  throw InputError(Tr::tr("There is no failure scenario \"%1\". The project has: %2.")
                       .arg(name.left(60), names.isEmpty() ? Tr::tr("none") : names.join(", ")));
}

}  // namespace

bool hasDrill(const Scenario& scenario) {
  return !scenario.drill.failures.empty();
}

void setDrill(Scenario& scenario, const Drill& drill) {
  requireFewFailures(drill);
  scenario.drill = drill.failures.empty() ? Drill() : drill;
}

Scenario repaired(Scenario scenario) {
  setDrill(scenario, {});
  return scenario;
}

void toggleFailure(Drill& drill, const Failure& failure, const Inventory& inventory) {
  const FailureSite site = siteOf(failure, inventory);
  const auto earlier = std::ranges::find_if(
      drill.failures, [&](const Failure& other) { return siteOf(other, inventory) == site; });
  if (earlier == drill.failures.end()) {
    drill.failures.push_back(failure);
  } else if (earlier->mode == failure.mode) {
    drill.failures.erase(earlier);
  } else {
    *earlier = failure;
  }
}

Drill savedDrill(const Scenario& scenario, const QString& name) {
  requireSavedDrill(scenario, name);
  return scenario.savedDrills.value(name);
}

void saveDrill(Scenario& scenario, const QString& name, const Drill& drill) {
  if (name.trimmed().isEmpty()) throw InputError(Tr::tr("A failure scenario needs a name."));
  if (drill.failures.empty())
    throw InputError(Tr::tr("Nothing has failed, so there is nothing to save."));
  requireFewFailures(drill);
  scenario.savedDrills.insert(name.trimmed(), drill);
}

void removeDrill(Scenario& scenario, const QString& name) {
  requireSavedDrill(scenario, name);
  scenario.savedDrills.remove(name);
}

bool recoverAlike(const Settings& a, const Settings& b) {
  return std::ranges::all_of(
      setting::ofRecovery, [&](const SettingSpec* spec) { return a.text(*spec) == b.text(*spec); });
}

}  // namespace weft
