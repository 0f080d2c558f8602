#include "simengine/study/evaluation.h"

#include <QElapsedTimer>

#include "model/checks/waivers.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/design/workloads.h"
#include "model/editing/drills.h"
#include "model/io/measurements/request_file.h"
#include "simengine/network/router.h"
#include "simengine/study/drill_result.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/job_checks.h"
#include "simengine/study/segmentation.h"
#include "simengine/study/serving_checks.h"
#include "simengine/study/transport_checks.h"

namespace weft {
namespace {

constexpr FindingKind unreachable{"unreachable", Severity::Error,
                                  QT_TRANSLATE_NOOP("Weft", "The job cannot run"),
                                  QT_TRANSLATE_NOOP("Weft", "%2 is unreachable from %1.")};
constexpr FindingKind invalidJob{"invalid-job", Severity::Error,
                                 QT_TRANSLATE_NOOP("Weft", "The job cannot run"), "%1"};
constexpr FindingKind invalidServing{"invalid-serving", Severity::Error,
                                     QT_TRANSLATE_NOOP("Weft", "The model cannot be served"), "%1"};

void runWorkloads(Simulation& simulation, const Cluster& cluster, const Scenario& scenario,
                  const CancelToken& cancel) {
  const Settings& settings = scenario.settings;
  if (workloadOf(settings) == Workload::Both) {
    SharedRun run = simulateSharing(cluster, scenario, cancel);
    simulation.training = std::move(run.training);
    simulation.serving = std::make_shared<const ServingResult>(std::move(run.serving));
    return;
  }
  try {
    if (serves(settings))
      simulation.serving =
          std::make_shared<const ServingResult>(simulateServing(cluster, scenario, {}, cancel));
  } catch (const InputError& error) {
    simulation.findings.insert(simulation.findings.begin(),
                               {&invalidServing, {}, {error.message()}});
  }
  if (trains(settings))
    simulation.training = simulateTraining(cluster, scenario.model, settings, cancel);
}

}  // namespace

Findings Evaluation::findings() const {
  return mergedBySeverity(simulation ? simulation->findings : Findings(),
                          inventory ? inventory->findings : Findings());
}

std::optional<Joules> Evaluation::jobEnergy() const {
  if (!inventory || training() == nullptr) return std::nullopt;
  const bool isShared = serving() != nullptr && serving()->sharing;
  const double share = isShared ? 1 - 1.0 * serving()->plan.gpusGiven / inventory->counts.gpus : 1;
  return inventory->bom.power * share * training()->completion;
}

Simulation simulate(const Scenario& scenario, const Inventory& inventory,
                    const CancelToken& cancel) {
  return hasDrill(scenario) ? simulateDrill(scenario, inventory, cancel)
                            : simulate(scenario, inventory, FaultMask(), cancel);
}

Simulation simulate(const Scenario& scenario, const Inventory& inventory, const FaultMask& faults,
                    const CancelToken& cancel) {
  QElapsedTimer timer;
  timer.start();
  Simulation simulation{.faults = faults};
  if (inventory.counts.gpus == 0) return simulation;
  try {
    const Cluster cluster =
        clusterAtRestart(inventory.fabric, inventory.facility, scenario.settings, faults, cancel);
    simulation.findings =
        checkTransport(cluster, inventory.facility, scenario.settings, faults, cancel);
    runWorkloads(simulation, cluster, scenario, cancel);
    if (simulation.training) {
      const int serving =
          workloadOf(scenario.settings) == Workload::Both ? simulation.serving->plan.gpusGiven : 0;
      simulation.heatmap = bottleneckHeatmap(inventory.fabric, simulation.training->loads);
      simulation.findings =
          mergedBySeverity(checkJob(*simulation.training, cluster, serving), simulation.findings);
    } else if (simulation.serving) {
      simulation.heatmap = bottleneckHeatmap(inventory.fabric, simulation.serving->loads);
    }
    simulation.findings = mergedBySeverity(
        simulation.findings, checkSegmentation(cluster, simulation, scenario.settings, cancel));
  } catch (const Unreachable& error) {
    simulation.findings.push_back({&unreachable, {}, {error.from, error.to}});
  } catch (const InputError& error) {
    simulation.findings.push_back({&invalidJob, {}, {error.message()}});
  }
  if (simulation.serving)
    simulation.findings =
        mergedBySeverity(simulation.findings, checkServing(*simulation.serving, scenario));
  simulation.timeTaken = Seconds(static_cast<double>(timer.nsecsElapsed()) * 1e-9);
  simulation.findings = withWaivers(std::move(simulation.findings), scenario);
  return simulation;
}

Evaluation evaluate(const Scenario& scenario, const CancelToken& cancel) {
  auto inventory = std::make_shared<const Inventory>(takeInventory(scenario, cancel));
  return {inventory, std::make_shared<const Simulation>(simulate(scenario, *inventory, cancel))};
}

Money energyCost(Joules energy, const Settings& settings) {
  constexpr double mostAmount = 9e16;  // what fits in Money
  return Money::fromAmount(
      std::min(inKilowattHours(energy) * kilowattHourPrice(settings), mostAmount),
      projectCurrency(settings));
}

}  // namespace weft
