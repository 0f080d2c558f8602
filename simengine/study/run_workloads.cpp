#include "simengine/study/run_workloads.h"

#include <algorithm>

#include <QElapsedTimer>

#include "model/checks/simulation/training.h"
#include "model/design/workloads.h"
#include "simengine/network/router.h"
#include "simengine/study/harm.h"
#include "simengine/study/job_checks.h"
#include "simengine/study/segmentation.h"
#include "simengine/study/serving_checks.h"
#include "simengine/study/sharing.h"
#include "simengine/study/transport_checks.h"

namespace weft {
namespace {

LinkLoads busierOf(LinkLoads loads, const LinkLoads& other) {
  if (loads.duration == Seconds()) return other;
  for (std::size_t i = 0; i < other.busySeconds.size(); ++i) {
    loads.busySeconds[i] =
        std::max(loads.busySeconds[i], other.busySeconds[i] * (loads.duration / other.duration));
  }
  return loads;
}

/// Moves a scenario's workloads from their plans to a Simulation.
class WorkloadRunner {
 public:
  WorkloadRunner(Simulation& simulation, const Cluster& cluster, const Scenario& scenario,
                 const CancelToken& cancel)
      : simulation_(simulation), cluster_(cluster), scenario_(scenario), cancel_(cancel) {}

  void run() {
    if (workloadOf(scenario_.settings) == WorkloadChoice::Both) {
      runSharing();
      return;
    }
    if (serves(scenario_.settings)) serveAlone();
    if (trains(scenario_.settings)) trainAlone();
  }

 private:
  void runSharing() {
    requireGpusForBoth(cluster_, scenario_.settings);
    TrainingWorkload training(cluster_, scenario_.model, scenario_.settings, cancel_,
                              scenario_.ownWorkload ? &*scenario_.ownWorkload : nullptr);
    ServingWorkload serving(cluster_, scenario_, cancel_);
    // Serving is first, since its traffic follows from how it runs.
    runBesideEachOther(serving, training);
    serving.result().sharing = costOfSharing(cluster_, scenario_, training.result(),
                                             serving.result(), serving.crossesFabric(), cancel_);
    const int gpusUsed = training.gpusHeld() + serving.gpusHeld();
    keep(serving);
    keep(training, gpusUsed);
  }

  /// That the model cannot be served does not keep it from being trained.
  void serveAlone() {
    try {
      ServingWorkload serving(cluster_, scenario_, cancel_);
      serving.run({});
      keep(serving);
    } catch (const InputError& error) {
      simulation_.findings.insert(simulation_.findings.begin(),
                                  {&finding::invalidServing, {}, {error.message()}});
    }
  }

  void trainAlone() {
    TrainingWorkload training(cluster_, scenario_.model, scenario_.settings, cancel_,
                              scenario_.ownWorkload ? &*scenario_.ownWorkload : nullptr);
    training.run({});
    keep(training, training.gpusHeld());
  }

  void keep(ServingWorkload& serving) {
    simulation_.heatmap = bottleneckHeatmap(*cluster_.fabric, serving.loads());
    simulation_.serving = std::make_shared<const ServingResult>(std::move(serving.result()));
  }

  void keep(TrainingWorkload& training, int gpusUsed) {
    // Where there are both, a link's utilisation is that of the one that keeps it busier.
    simulation_.heatmap =
        harmHeatmap(*cluster_.fabric,
                    simulation_.serving ? busierOf(training.loads(), simulation_.serving->loads)
                                        : training.loads(),
                    training.result());
    simulation_.findings =
        mergedBySeverity(checkJob(training.result(), cluster_, gpusUsed), simulation_.findings);
    simulation_.training = std::move(training.result());
  }

  Simulation& simulation_;
  const Cluster& cluster_;
  const Scenario& scenario_;
  const CancelToken& cancel_;
};

}  // namespace

Simulation runWorkloads(const Study& study, const Settings& settings, const CancelToken& cancel) {
  const Inventory& inventory = study.inventory(cancel);
  Simulation simulation{.faults = study.faults(cancel)};
  if (inventory.counts.gpus == 0) return simulation;
  QElapsedTimer timer;
  timer.start();
  Scenario scenario = study.scenario();
  scenario.settings = settings;
  try {
    const Cluster& cluster = study.cluster(cancel);
    simulation.findings =
        checkTransport(cluster, inventory.facility, settings, simulation.faults, cancel);
    WorkloadRunner(simulation, cluster, scenario, cancel).run();
    simulation.findings = mergedBySeverity(
        simulation.findings, checkSegmentation(cluster, simulation, settings, cancel));
  } catch (const Unreachable& error) {
    simulation.findings.push_back({&finding::unreachable, {}, {error.from, error.to}});
  } catch (const InputError& error) {
    simulation.findings.push_back({&finding::invalidJob, {}, {error.message()}});
  }
  if (simulation.serving)
    simulation.findings =
        mergedBySeverity(simulation.findings, checkServing(*simulation.serving, scenario));
  simulation.timeTaken = Seconds(static_cast<double>(timer.nsecsElapsed()) * 1e-9);
  return simulation;
}

}  // namespace weft
