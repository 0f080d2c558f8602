#include "simengine/study/study.h"

#include <map>
#include <mutex>
#include <tuple>

#include "model/checks/take_inventory.h"
#include "model/checks/waivers.h"
#include "model/editing/drills.h"
#include "simengine/study/drill_result.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/lazy.h"
#include "simengine/study/run_workloads.h"

namespace weft {

/// A study shares this with those that are derived from it.
struct SharedHardware {
  SharedHardware(std::shared_ptr<const Scenario> source, std::shared_ptr<const Inventory> known)
      : scenario(std::move(source)), inventory(std::move(known)) {}

  const std::shared_ptr<const Inventory>& count(const CancelToken& cancel) {
    return inventory.get(cancel, [&] { return takeInventory(*scenario, cancel); });
  }

  std::shared_ptr<const Scenario> scenario;
  Lazy<Inventory> inventory;
};

struct Study::State {
  State(Scenario studied, const Evaluation& known)
      : scenario(std::make_shared<const Scenario>(std::move(studied))),
        hardware(std::make_shared<SharedHardware>(scenario, known.inventory)),
        simulation(known.simulation) {}
  State(Scenario studied, std::shared_ptr<SharedHardware> same)
      : scenario(std::make_shared<const Scenario>(std::move(studied))), hardware(std::move(same)) {}

  const DrillOutcome& outcomeOf(const Study& study, const CancelToken& cancel) {
    return *outcome.get(cancel, [&] { return outcomeOfDrill(study, cancel); });
  }

  Simulation simulate(const Study& study, const CancelToken& cancel) {
    if (!hasDrill(*scenario)) return runWorkloads(study, scenario->settings, cancel);
    const DrillOutcome& after = outcomeOf(study, cancel);
    Simulation result = after.stopsTheJob ? Simulation{.faults = after.lasting}
                                          : runWorkloads(study, after.settings, cancel);
    addDrill(result, study, after, cancel);
    return result;
  }

  std::shared_ptr<const Scenario> scenario;
  std::shared_ptr<SharedHardware> hardware;
  Lazy<Study> healthy;
  Lazy<DrillOutcome> outcome;
  Lazy<Cluster> cluster;
  Lazy<Simulation> simulation;
  std::mutex resultsMutex;
  std::map<std::type_index, std::shared_ptr<const void>> results;
};

Study::Study(Scenario scenario, const Evaluation& known)
    : state_(std::make_shared<State>(std::move(scenario), known)) {}

const Scenario& Study::scenario() const {
  return *state_->scenario;
}

const Inventory& Study::inventory(const CancelToken& cancel) const {
  return *state_->hardware->count(cancel);
}

const FaultMask& Study::faults(const CancelToken& cancel) const {
  static const FaultMask none;
  if (const auto simulated = state_->simulation.peek()) return simulated->faults;
  return hasDrill(scenario()) ? state_->outcomeOf(*this, cancel).lasting : none;
}

const Cluster& Study::cluster(const CancelToken& cancel) const {
  return *state_->cluster.get(cancel, [&] {
    const Inventory& parts = inventory(cancel);
    return clusterAtRestart(parts.fabric, parts.facility, settings(), faults(cancel), cancel);
  });
}

const Simulation& Study::simulation(const CancelToken& cancel) const {
  return *state_->simulation.get(cancel, [&] {
    Simulation result = state_->simulate(*this, cancel);
    result.findings = withWaivers(std::move(result.findings), scenario());
    return result;
  });
}

Evaluation Study::soFar() const {
  return {state_->hardware->inventory.peek(), state_->simulation.peek()};
}

Evaluation Study::counted(const CancelToken& cancel) const {
  return {.inventory = state_->hardware->count(cancel)};
}

Evaluation Study::evaluation(const CancelToken& cancel) const {
  std::ignore = inventory(cancel);
  std::ignore = simulation(cancel);
  return soFar();
}

Study Study::healthy() const {
  if (!hasDrill(scenario())) return *this;
  return *state_->healthy.get(
      {}, [&] { return Study(std::make_shared<State>(repaired(scenario()), state_->hardware)); });
}

Study Study::with(Settings settings) const {
  if (settings == scenario().settings) return *this;
  Scenario changed = scenario();
  changed.settings = std::move(settings);
  return Study(std::make_shared<State>(std::move(changed), state_->hardware));
}

std::shared_ptr<const void> Study::recall(std::type_index type) const {
  const std::scoped_lock lock(state_->resultsMutex);
  const auto found = state_->results.find(type);
  return found == state_->results.end() ? nullptr : found->second;
}

void Study::keep(std::type_index type, std::shared_ptr<const void> result) const {
  const std::scoped_lock lock(state_->resultsMutex);
  if (result) state_->results.insert({type, std::move(result)});
}

}  // namespace weft
