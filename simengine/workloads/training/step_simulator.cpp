#include "simengine/workloads/training/step_simulator.h"

#include <algorithm>

#include "simengine/network/solved_traffic.h"
#include "simengine/workloads/training/kernels.h"

namespace weft {
namespace {

bool leavesItsDomain(const Cluster& cluster, const Collective& collective) {
  for (std::size_t i = 0; i < collective.gpus.size(); ++i) {
    const int other =
        collective.receivers.empty() ? collective.gpus.front() : collective.receivers[i];
    if (cluster.serverOf(collective.gpus[i]).domain != cluster.serverOf(other).domain) return true;
  }
  return false;
}

CollectiveTime slowestTime(const std::vector<CollectiveTime>& times) {
  return std::ranges::max(times, {}, &CollectiveTime::total);
}

}  // namespace

StepSimulator::StepSimulator(const Cluster& cluster, const Tenant& tenant,
                             const CancelToken& cancel)
    : job_(*tenant.job), cancel_(cancel), schedule_(scheduleOf(job_, tenant.platform.gpu)) {
  Router router(cluster);
  for (const ParallelAxis axis : allAxes) {
    std::vector<Collective> collectives = collectivesOf(job_, axis, tenant.gpus);
    const auto leaves = [&](const Collective& collective) {
      return leavesItsDomain(cluster, collective);
    };
    if (std::ranges::any_of(collectives, leaves)) {
      onFabric_[axis] = std::move(collectives);
    } else if (!collectives.empty()) {
      LaidPhase phase = layPhase(router, {}, collectives, cancel);
      inServers_[axis] = slowestTime(phase.timesGiven(solveTraffic(router, phase.problem, cancel)));
    }
  }
}

StepSimulator::Outcome StepSimulator::run(Router& router, const RoutingOptions& options,
                                          const Streams& beside, Wanted wanted) const {
  Outcome outcome{.times = inServers_};
  Streams ofGradients;
  for (const ParallelAxis axis : allAxes) {
    if (!crossesFabric(axis)) continue;
    const bool isGradients = axis == ParallelAxis::Data || axis == ParallelAxis::ExpertData;
    LaidPhase phase = layPhase(router, options, onFabric_[axis], cancel_);
    const int own = phase.problem.transferCount();
    addStreams(phase.problem, beside);
    // Gradients travel while the layers still run, so they meet the traffic of the other axes.
    if (isGradients && traitsOf(job_).overlapsTraffic) addStreams(phase.problem, outcome.streams);
    SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel_);
    outcome.times[axis] = slowestTime(phase.timesGiven(solved.finish));
    solved.problem.keepFirst(own);
    if (wanted.loads) outcome.loads[axis] = measureLoads(router.cluster(), solved);
    if (isGradients && !wanted.streams) continue;
    const double repeatsPerSecond =
        traffic(axis).timesPerStep / compose(outcome.times).total().value();
    const double duty = std::min(1.0, outcome.times[axis].transfer.value() * repeatsPerSecond);
    for (int i = 0; i < own; ++i) {
      const std::span<const Share> footprint = solved.problem.footprint(i);
      (isGradients ? ofGradients : outcome.streams)
          .push_back({solved.problem.transfer(i).size * repeatsPerSecond,
                      {footprint.begin(), footprint.end()},
                      duty});
    }
  }
  outcome.step = compose(outcome.times);
  append(outcome.streams, ofGradients);
  if (!wanted.streams) outcome.streams.clear();
  return outcome;
}

}  // namespace weft
