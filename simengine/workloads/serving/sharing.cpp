#include <algorithm>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

Streams trainingStreams(const Cluster& cluster, const Scenario& scenario,
                        const CancelToken& cancel) {
  Router router(cluster);
  const RoutingOptions options = RoutingOptions::from(scenario.settings, cluster.transport);
  Streams all;
  for (const Tenant& tenant : placeTenants(cluster, scenario.model, scenario.settings)) {
    const Streams own = tenant.job ? StepSimulator(cluster, tenant, cancel)
                                         .run(router, options, {}, {.streams = true})
                                         .streams
                                   : busyStreams(router, options, tenant.gpus,
                                                 scenario.settings.get(setting::seed));
    all.insert(all.end(), own.begin(), own.end());
  }
  return all;
}

Settings withWholeCluster(Settings settings, const Deployment& plan, int gpus) {
  settings.set(setting::workload, nameOf(Workload::Either));
  settings.unset(setting::servingGpus);
  settings.set(setting::prefillReplicas, QString::number(ceilDiv<qint64>(
                                             qint64{plan.prefillReplicas} * gpus, plan.gpusGiven)));
  return settings;
}

}  // namespace

SharedRun simulateSharing(const Cluster& cluster, const Scenario& scenario,
                          const CancelToken& cancel) {
  const Settings& settings = scenario.settings;
  if (const int given = gpusForServing(settings, cluster.usableGpus());
      given >= cluster.usableGpus()) {
    throw InputError(Tr::tr("Serving takes %1 of %2 GPUs, which leaves none for training. Lower "
                            "serving-gpus, or set workload=serving.")
                         .arg(formatCount(given), formatCount(cluster.usableGpus())));
  }
  ServingResult serving =
      simulateServing(cluster, scenario, trainingStreams(cluster, scenario, cancel), cancel);
  const RequestMix& mix = serving.demand.mix;
  const bool meet =
      std::ranges::any_of(serving.service.cell.cost.axes(), &AxisTimes::crossesFabric);
  const Neighbour neighbour = [&](Router& router, const RoutingOptions& options) {
    return servingStreams(router, options, serving.plan, serving.tokenRates(), cancel);
  };
  TrainingResult training =
      simulateTraining(cluster, scenario.model, settings, cancel, meet ? neighbour : Neighbour());

  const Settings whole = withWholeCluster(settings, serving.plan, cluster.usableGpus());
  Sharing sharing{LoadTester(serviceOf(cluster, planDeployment(cluster, scenario.model, whole), mix,
                                       whole, {}, cancel),
                             cancel)
                      .ceiling(),
                  serving.ceiling, serving.atDemand.tokensPerSecond,
                  simulateTraining(cluster, scenario.model, whole, cancel).completion,
                  training.completion};
  if (meet) {
    LoadTester undisturbed(serviceOf(cluster, serving.plan, mix, settings, {}, cancel), cancel);
    sharing.ceilingUndisturbed = undisturbed.ceiling();
    sharing.tokensUndisturbed =
        (serving.demand.arrivals ? undisturbed.at(*serving.demand.arrivals)
                                 : undisturbed.at(static_cast<int>(serving.atDemand.users)))
            .tokensPerSecond;
    sharing.completionUndisturbed =
        simulateTraining(cluster, scenario.model, settings, cancel).completion;
  }
  serving.sharing = sharing;
  return {std::move(training), std::move(serving)};
}

}  // namespace weft
