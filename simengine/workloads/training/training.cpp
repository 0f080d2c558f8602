#include "simengine/workloads/training/training.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/workloads/training/experiments.h"
#include "simengine/workloads/training/step_runner.h"

namespace weft {

TrainingWorkload::TrainingWorkload(const Cluster& cluster, const ModelShape& model,
                                   Settings settings, CancelToken cancel, const OwnWorkload* own)
    : cluster_(cluster),
      settings_(std::move(settings)),
      cancel_(std::move(cancel)),
      tenants_(placeTenants(cluster, model, settings_, own)) {}

void TrainingWorkload::run(const Neighbour& beside) {
  result_ = runExperiments(cluster_, settings_, tenants_, beside, cancel_);
}

Streams TrainingWorkload::streams(Router& router, const RoutingOptions& options) const {
  Streams all;
  for (const Tenant& tenant : tenants_) {
    append(all, tenant.job
                    ? StepSimulator(cluster_, tenant, cancel_)
                          .run(router, options, {}, {.streams = true})
                          .streams
                    : busyStreams(router, options, tenant.gpus, settings_.get(setting::seed)));
  }
  return all;
}

int TrainingWorkload::gpusHeld() const {
  int gpus = 0;
  for (const Tenant& tenant : tenants_) gpus += countOf(tenant.gpus);
  return gpus;
}

bool TrainingWorkload::crossesFabric() const {
  const auto leavesItsDomain = [&](const Tenant& tenant) {
    const int domain = cluster_.serverOf(tenant.gpus.front()).domain;
    return std::ranges::any_of(tenant.gpus,
                               [&](int gpu) { return cluster_.serverOf(gpu).domain != domain; });
  };
  return std::ranges::any_of(tenants_, leavesItsDomain);
}

TrainingResult simulateTraining(const Cluster& cluster, const ModelShape& model,
                                const Settings& settings, const CancelToken& cancel,
                                const OwnWorkload* own) {
  TrainingWorkload training(cluster, model, settings, cancel, own);
  training.run({});
  return std::move(training.result());
}

Seconds stepOn(const Cluster& altered, const Settings& settings, const TrainingResult& usual,
               const CancelToken& cancel) {
  const Neighbour none;
  const StepRunner runner(altered, settings, usual.tenants, none, cancel);
  const RoutingOptions routing =
      RoutingOptions::from(settings, altered).forRun(usual.stepRange.medianRun);
  return runner.withStragglers(runner.run(runner.causes(), routing), 0.5);
}

}  // namespace weft
