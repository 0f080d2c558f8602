#include "simengine/study/failures/serving_pace.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"
#include "simengine/workloads/serving/deployment_planner.h"

namespace weft {

Settings settingsAtRestart(Settings settings, const Deployment& plan, const Cluster& cluster,
                           const FaultMask& faults) {
  int left = 0;
  for (int gpu = 0; gpu < cluster.gpuCount(); ++gpu)
    left += faults.ofDevice(cluster.serverOf(gpu).device) == 0 ? 0 : 1;
  if (left >= plan.gpusGiven || left == 0) return settings;
  if (settings.isSet(setting::servingGpus))
    settings.set(setting::servingGpus, QString::number(left));
  if (const int room = left - plan.decode.gpusPerGroup();
      plan.hasPools() && room < plan.prefill.gpuCount() && room >= plan.prefill.gpusPerGroup())
    settings.set(setting::prefillGpus, QString::number(room));
  return settings;
}

ServingPace servingPaceOn(const Cluster& cluster, const ModelShape& model, const Settings& settings,
                          const ServingResult& usual, const CancelToken& cancel) {
  const RequestMix& mix = usual.demand.mix;
  const Deployment plan = planDeployment(cluster, model, mix, settings);
  LoadTester tester(serviceOf(cluster, plan, mix, settings, {}, cancel), cancel);
  if (usual.service.fits && !tester.service().fits)
    refuse(refusal::noLayoutFits, {Value::count(plan.gpusGiven)});
  const LoadPoint point = tester.at(
      static_cast<int>(std::clamp<double>(std::ceil(usual.atDemand.users), 1, mostUsers)));
  const RoutingOptions options = RoutingOptions::from(settings, cluster);
  Router router(cluster);
  router.setOptions(options);
  const Streams streams =
      servingStreams(router, options, plan, tokenRatesOf(tester.service(), mix, point), cancel);
  return {Seconds(1 / point.tokensPerSecond), loadsOf(streams, Seconds(1), router, options)};
}

double shareOfGroupsHit(const Deployment& plan, const std::function<bool(int gpu)>& isHit) {
  int hit = 0;
  for (const Pool* pool : {&plan.prefill, &plan.decode}) {
    const int size = pool->gpusPerGroup();
    for (int group = 0; group < pool->groups; ++group) {
      const auto gpus = std::span(plan.gpus).subspan(pool->firstGpu + group * size, size);
      hit += std::ranges::any_of(gpus, isHit) ? size : 0;
    }
  }
  return 1.0 * hit / countOf(plan.gpus);
}

}  // namespace weft
