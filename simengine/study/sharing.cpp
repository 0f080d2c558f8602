#include "simengine/study/sharing.h"

#include "model/checks/simulation/training.h"
#include "model/core/integers.h"
#include "model/design/workloads.h"
#include "simengine/workloads/serving/counted_ceiling.h"
#include "simengine/workloads/serving/deployment_planner.h"

namespace weft {
namespace {

Settings withWholeCluster(Settings settings, const Deployment& plan, int gpus) {
  settings.set(setting::workload, nameOf(WorkloadChoice::Either));
  settings.unset(setting::servingGpus);
  if (plan.hasPools()) {
    const qint64 groups = ceilDiv<qint64>(qint64{plan.prefill.groups} * gpus, plan.gpusGiven);
    settings.set(setting::prefillGpus, QString::number(groups * plan.prefill.gpusPerGroup()));
  }
  return settings;
}

}  // namespace

void requireGpusForBoth(const Cluster& cluster, const Settings& settings) {
  const int usable = cluster.usableGpus();
  if (const int given = gpusForServing(settings, usable); given >= usable)
    refuse(refusal::noGpusLeftToTrain, {Value::count(given), Value::count(usable)});
}

void runBesideEachOther(Workload& first, Workload& second) {
  first.run(second.asNeighbour());
  second.run(first.asNeighbour());
}

Sharing costOfSharing(const Cluster& cluster, const Scenario& scenario,
                      const TrainingResult& training, const ServingResult& serving, bool meet,
                      const CancelToken& cancel) {
  const Settings& settings = scenario.settings;
  const RequestMix& mix = serving.demand.mix;
  const Settings whole = withWholeCluster(settings, serving.plan, cluster.usableGpus());
  const Deployment alone = planDeployment(cluster, scenario.model, mix, whole);
  const auto ceilingOf = [&](LoadTester& tester, const Deployment& plan) {
    return countedCeiling(
        tester, onFullFabric(tester.service(), cluster, plan, mix, settings, cancel), cancel);
  };
  LoadTester withAll(serviceOf(cluster, alone, mix, whole, {}, cancel), cancel);
  Sharing sharing{
      .ceilingAlone = ceilingOf(withAll, alone),
      .ceilingUndisturbed = serving.ceiling,
      .tokensUndisturbed = serving.atDemand.tokensPerSecond,
      .completionAlone = simulateTraining(cluster, scenario.model, whole, cancel,
                                          scenario.ownWorkload ? &*scenario.ownWorkload : nullptr)
                             .completion,
      .completionUndisturbed = training.completion};
  if (meet) {
    LoadTester undisturbed(serviceOf(cluster, serving.plan, mix, settings, {}, cancel), cancel);
    sharing.ceilingUndisturbed = ceilingOf(undisturbed, serving.plan);
    sharing.tokensUndisturbed =
        (serving.demand.arrivals ? undisturbed.at(*serving.demand.arrivals)
                                 : undisturbed.at(static_cast<int>(serving.atDemand.users)))
            .tokensPerSecond;
    sharing.completionUndisturbed =
        simulateTraining(cluster, scenario.model, settings, cancel,
                         scenario.ownWorkload ? &*scenario.ownWorkload : nullptr)
            .completion;
  }
  return sharing;
}

}  // namespace weft
