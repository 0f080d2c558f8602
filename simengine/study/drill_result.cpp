#include "simengine/study/drill_result.h"

#include <memory>

#include "model/checks/waivers.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "model/editing/drills.h"
#include "simengine/study/failures/assessor.h"
#include "simengine/study/failures/restart.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/failures/failure_results.h"

namespace weft {
namespace {

constexpr FindingKind failuresInForce{"failures-in-force", Severity::Warning,
                                      QT_TRANSLATE_NOOP("Weft", "The figures include failures"),
                                      "%1", QT_TRANSLATE_NOOP("Weft", "Repair everything")};
constexpr FindingKind stoppedByFailures{"stopped-by-failures", Severity::Error,
                                        QT_TRANSLATE_NOOP("Weft", "The failures stop the job"),
                                        "%1", failuresInForce.fixLabel};

QString firstFew(const QStringList& texts) {
  constexpr int mostNamed = 3;
  const QString named = texts.mid(0, mostNamed).join("; ");
  return texts.size() > mostNamed
             ? Tr::tr("%1; and %2 more").arg(named, formatCount(texts.size() - mostNamed))
             : named;
}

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

QStringList DrillResult::sentences() const {
  QStringList all;
  if (!failures.isEmpty()) all << Tr::tr("%1.").arg(firstFew(failures));
  if (!failures.isEmpty() && !isJobAStandIn) all << effectSentences(effect);
  if (ceilings) {
    all << Tr::tr("Concurrency ceiling: %1, and %2 without the failures.")
               .arg(formatCount(ceilings->second), formatCount(ceilings->first));
  }
  if (interruption && effect.impact != JobImpact::Unaffected) {
    all << (interruption->taken
                ? Tr::tr("The interrupted collective (%1) takes %2 in place of %3.")
                      .arg(interruption->collective, formatDuration(*interruption->taken),
                           formatDuration(interruption->usual))
                : Tr::tr("The interrupted collective (%1) never ends.")
                      .arg(interruption->collective));
  }
  if (!missing.isEmpty())
    all << Tr::tr("No longer in the design, and so ignored: %1.").arg(firstFew(missing));
  return all;
}

Simulation simulateUnharmed(const Scenario& scenario, const Inventory& inventory,
                            const CancelToken& cancel) {
  if (trains(scenario.settings)) return simulate(scenario, inventory, FaultMask(), cancel);
  Scenario withJob = scenario;
  withJob.settings.set(setting::workload, nameOf(Workload::Either));
  return simulate(withJob, inventory, FaultMask(), cancel);
}

std::vector<FailureEffect> assessDrills(const Scenario& scenario, const Inventory& inventory,
                                        const QList<Drill>& drills, const CancelToken& cancel) {
  const Simulation healthy = simulateUnharmed(scenario, inventory, cancel);
  if (!healthy.training) return {};
  const Cluster cluster =
      buildCluster(inventory.fabric, inventory.facility, scenario.settings, {}, cancel);
  const FailureAssessor assessor(scenario, inventory, cluster, *healthy.training, cancel);
  std::vector<FailureEffect> effects;
  for (const Drill& drill : drills) effects.push_back(assessor.assess(drill.failures));
  return effects;
}

Simulation simulateDrill(const Scenario& scenario, const Inventory& inventory,
                         const CancelToken& cancel) {
  const Drill drill = drillOf(scenario);
  const Simulation healthy = simulateUnharmed(scenario, inventory, cancel);
  if (!healthy.training) return simulate(scenario, inventory, FaultMask(), cancel);
  const TrainingResult& usual = *healthy.training;
  const Cluster cluster =
      buildCluster(inventory.fabric, inventory.facility, scenario.settings, {}, cancel);

  const auto result = std::make_shared<DrillResult>();
  for (const Failure& failure : drill.failures) {
    (siteOf(failure, inventory).exists() ? result->failures : result->missing)
        << describeFailure(failure, scenario, inventory);
  }
  result->usualCompletion = usual.completion;
  result->effect =
      FailureAssessor(scenario, inventory, cluster, usual, cancel).assess(drill.failures);
  const FailureEffect& effect = result->effect;
  result->isJobAStandIn = !trains(scenario.settings);
  const bool stops = effect.impact == JobImpact::Stops && !result->isJobAStandIn;
  if (!result->isJobAStandIn) {
    result->interruption = interruptCollective(inventory, scenario.settings, cluster, usual, effect,
                                               drill.moment, cancel);
  }

  Simulation simulation{.faults = effect.lasting};
  if (!stops) {
    Scenario restarted = scenario;
    restarted.settings =
        settingsAtRestart(scenario.settings, usual.tenants, cluster, effect.lasting);
    simulation = simulate(restarted, inventory, effect.lasting, cancel);
  }
  if (simulation.training) {
    chargeOutage(*simulation.training, effect);
    result->completion = simulation.training->completion;
  }
  if (healthy.serving)
    result->ceilings = {healthy.serving->ceiling,
                        simulation.serving ? simulation.serving->ceiling : 0};
  simulation.timeTaken += healthy.timeTaken;
  simulation.drill = result;
  simulation.findings.insert(simulation.findings.begin(),
                             {stops ? &stoppedByFailures : &failuresInForce,
                              {},
                              {result->sentences().mid(0, 3).join(' ')},
                              [](Scenario& edited) { setDrill(edited, {}); }});
  simulation.findings = withWaivers(std::move(simulation.findings), scenario);
  return simulation;
}

}  // namespace weft
