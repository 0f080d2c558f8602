#include "simengine/study/drill_result.h"

#include "model/design/workloads.h"
#include "simengine/study/drill_finding.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/study/failures/restart.h"
#include "simengine/study/failures/serving_pace.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

void chargeOutage(TrainingResult& training, const FailureEffect& effect) {
  WholeRun& run = training.run;
  run.lostWork += run.total() * (effect.stalledShare / (1 - effect.stalledShare));
  if (effect.impact != JobImpact::Stalls) {
    run.lostWork += effect.outage.lostWork + effect.outage.stall();
    run.restarts += effect.outage.restart;
  }
  training.completion = run.total();
}

}  // namespace

bool isDrillable(const Simulation& usual, const Settings& settings) {
  return trains(settings) ? usual.training.has_value() : usual.serving != nullptr;
}

FailureAssessor assessorFor(const Study& healthy, const CancelToken& cancel, SeedUse seedUse) {
  const Simulation& usual = healthy.simulation(cancel);
  const Inventory& inventory = healthy.inventory(cancel);
  if (usual.training)
    return {healthy.scenario(), inventory, healthy.cluster(cancel),
            *usual.training,    cancel,    seedUse};
  return {healthy.scenario(), inventory, healthy.cluster(cancel), *usual.serving, cancel};
}

DrillOutcome outcomeOfDrill(const Study& study, const CancelToken& cancel) {
  const Study healthy = study.healthy();
  const Inventory& inventory = healthy.inventory(cancel);
  const Drill& drill = study.scenario().drill;
  DrillOutcome outcome{.settings = study.settings()};
  if (inventory.counts.gpus == 0) return outcome;

  const Cluster& cluster = healthy.cluster(cancel);
  const auto usual = healthy.evaluation(cancel).simulation;
  if (!isDrillable(*usual, healthy.settings())) {
    outcome.lasting = lastingWithoutJob(drill.failures, inventory, cluster);
    return outcome;
  }
  outcome.effect = assessorFor(healthy, cancel).assess(drill.failures);
  outcome.lasting = outcome.effect.lasting;
  outcome.settings =
      usual->training
          ? settingsAtRestart(study.settings(), usual->training->tenants, cluster, outcome.lasting)
          : settingsAtRestart(study.settings(), usual->serving->plan, cluster, outcome.lasting);
  outcome.stopsTheJob = outcome.effect.impact == JobImpact::Stops && trains(study.settings());
  return outcome;
}

void addDrill(Simulation& simulation, const Study& study, const DrillOutcome& outcome,
              const CancelToken& cancel) {
  const Study healthy = study.healthy();
  const Inventory& inventory = healthy.inventory(cancel);
  const Drill& drill = study.scenario().drill;
  const auto usual = healthy.evaluation(cancel).simulation;

  DrillResult result{.effect = outcome.effect};
  for (const Failure& failure : drill.failures)
    (siteOf(failure, inventory).exists() ? result.failures : result.missing).push_back(failure);
  if (usual->training) {
    result.subject = DrillResult::Subject::Job;
    result.usualCompletion = usual->training->completion;
  } else if (isDrillable(*usual, healthy.settings())) {
    result.subject = DrillResult::Subject::Serving;
  }
  if (result.hitsTheJob()) {
    result.interruption =
        interruptCollective(inventory, study.settings(), healthy.cluster(cancel), *usual->training,
                            outcome.effect, drill.moment, cancel);
  }
  if (simulation.training) {
    chargeOutage(*simulation.training, outcome.effect);
    result.completion = simulation.training->completion;
  }
  if (usual->serving) {
    result.ceilings =
        DrillResult::Ceilings{.usual = usual->serving->ceiling,
                              .left = simulation.serving ? simulation.serving->ceiling : 0};
  }
  if (usual->serving && trains(healthy.settings())) {
    result.onServing = FailureAssessor(healthy.scenario(), inventory, healthy.cluster(cancel),
                                       *usual->serving, cancel)
                           .assess(drill.failures);
  }
  simulation.timeTaken += usual->timeTaken;
  simulation.findings.insert(simulation.findings.begin(),
                             findingOfDrill(result, study.scenario(), inventory));
  simulation.drill = std::make_shared<const DrillResult>(std::move(result));
}

}  // namespace weft
