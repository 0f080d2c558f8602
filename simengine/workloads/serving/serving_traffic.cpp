#include "simengine/workloads/serving/serving_traffic.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/collectives/phase.h"

namespace weft {
namespace {

constexpr double activationBytes = 2;
constexpr int simulatedSizes = 8;
constexpr double sizeStep = 4;
constexpr std::array servingAxes{ServingAxis::Tensor, ServingAxis::Expert, ServingAxis::Pipeline,
                                 ServingAxis::KvTransfer};

/// Zero for an axis without traffic.
double timesPerPass(const Deployment& plan, ServingAxis axis) {
  if (axis == ServingAxis::Tensor) return plan.tensor > 1 ? 2 * plan.model.layers : 0;
  if (axis == ServingAxis::Expert) return plan.expert > 1 ? 2 * plan.model.expertLayers() : 0;
  if (axis == ServingAxis::Pipeline) return plan.pipeline - 1;
  return plan.prefillReplicas > 0 ? 1 : 0;
}

Bytes bytesPerToken(const Deployment& plan, ServingAxis axis) {
  const Bytes activations(activationBytes * plan.model.hidden);
  if (axis == ServingAxis::Tensor) return activations;
  if (axis == ServingAxis::Expert) return activations * plan.model.experts->active / plan.tensor;
  return axis == ServingAxis::Pipeline ? activations / plan.tensor : plan.cachePerToken();
}

/// Those of one replica, which may have none of its own. They have no size yet.
void addCollectives(std::vector<Collective>& all, const Deployment& plan, ServingAxis axis,
                    int replica) {
  const auto send = [&](int from, int to) {
    if (all.empty()) all.push_back({.op = Op::SendRecv, .group = 0});
    all.front().gpus.push_back(from);
    all.front().receivers.push_back(to);
  };
  for (int stage = 0; stage < plan.pipeline; ++stage) {
    if (axis == ServingAxis::Tensor) all.push_back({.op = Op::AllReduce, .group = 0});
    for (int shard = 0; shard < plan.tensor; ++shard) {
      const int gpu = plan.gpuAt(replica, stage, shard);
      if (axis == ServingAxis::Tensor) all.back().gpus.push_back(gpu);
      if (axis == ServingAxis::Pipeline && stage > 0)
        send(plan.gpuAt(replica, stage - 1, shard), gpu);
      if (axis == ServingAxis::KvTransfer && replica < plan.prefillReplicas) {
        const qint64 decoders = plan.replicas - plan.prefillReplicas;
        send(gpu, plan.gpuAt(plan.prefillReplicas +
                                 static_cast<int>(replica * decoders / plan.prefillReplicas),
                             stage, shard));
      }
      if (axis == ServingAxis::Expert && replica % plan.expert == 0) {
        all.push_back({.op = Op::AllToAll, .group = 0});
        for (int peer = 0; peer < plan.expert; ++peer)
          all.back().gpus.push_back(plan.gpuAt(replica + peer, stage, shard));
      }
    }
  }
}

std::vector<Collective> servingCollectives(const Deployment& plan, ServingAxis axis) {
  std::vector<Collective> all;
  for (int replica = 0; replica < plan.replicas; ++replica)
    addCollectives(all, plan, axis, replica);
  return all;
}

bool crossesDomains(const Cluster& cluster, const std::vector<Collective>& all) {
  for (const Collective& collective : all) {
    for (std::size_t i = 0; i < collective.gpus.size(); ++i) {
      const int other =
          collective.receivers.empty() ? collective.gpus.front() : collective.receivers[i];
      if (cluster.serverOf(collective.gpus[i]).domain != cluster.serverOf(other).domain)
        return true;
    }
  }
  return false;
}

void findBusiest(AxisTimes& axis, const Cluster& cluster, const SolvedTraffic& solved,
                 const CancelToken& cancel) {
  const TrafficDetail detail = describeTraffic(cluster, solved, {}, cancel);
  if (detail.bottlenecks.empty()) return;
  const ResourceLoad& busiest = detail.bottlenecks.front();
  axis.busiest = busiest.id;
  axis.wire = busiest.resource < cluster.directedLinks() ? LinkKind::Fabric
              : busiest.resource < cluster.pcieOut(0)    ? LinkKind::ScaleUp
                                                         : LinkKind::Pcie;
}

}  // namespace

Seconds AxisTimes::at(double tokens) const {
  int below = 0;
  double size = 1;
  for (; below + 2 < countOf(times) && size * sizeStep < tokens; ++below) size *= sizeStep;
  return times[below] + (times[below + 1] - times[below]) * ((tokens / size - 1) / (sizeStep - 1));
}

std::vector<AxisTimes> timeServingAxes(Router& router, const RoutingOptions& options,
                                       const Deployment& plan, const Streams& beside,
                                       const CancelToken& cancel) {
  const BurstyTraffic others = BurstyTraffic::of(beside);
  std::vector<AxisTimes> axes;
  for (const ServingAxis axis : servingAxes) {
    if (timesPerPass(plan, axis) == 0) continue;
    std::vector<Collective> all = servingCollectives(plan, axis);
    AxisTimes& timed =
        axes.emplace_back(AxisTimes{.axis = axis,
                                    .perPass = timesPerPass(plan, axis),
                                    .crossesFabric = crossesDomains(router.cluster(), all)});
    // Inside their domains they do not meet, so one stands for all.
    if (!timed.crossesFabric) all.resize(1);
    Bytes size = bytesPerToken(plan, axis);
    for (int i = 0; i < simulatedSizes; ++i, size = size * sizeStep) {
      for (Collective& collective : all) collective.size = size;
      LaidPhase phase = layPhase(router, options, all, cancel);
      const int own = phase.problem.transferCount();
      if (timed.crossesFabric) addStreams(phase.problem, others.steady);
      SolvedTraffic solved = solveLaidTraffic(router, std::move(phase.problem), cancel);
      Seconds time = PhaseResult{phase.timesGiven(solved.finish)}.slowest();
      if (timed.crossesFabric) time += delayInBursts(router, options, all, time, others, cancel);
      timed.times.push_back(i == 0 ? time : std::max(time, timed.times.back()));
      if (i + 1 < simulatedSizes) continue;
      solved.problem.keepFirst(own);
      findBusiest(timed, router.cluster(), solved, cancel);
    }
  }
  return axes;
}

Streams servingStreams(Router& router, const RoutingOptions& options, const Deployment& plan,
                       TokenRates rates, const CancelToken& cancel) {
  constexpr double laidTokens = 1024;
  Streams streams;
  for (const ServingAxis axis : servingAxes) {
    if (timesPerPass(plan, axis) == 0) continue;
    std::vector<Collective> all = servingCollectives(plan, axis);
    if (!crossesDomains(router.cluster(), all)) continue;
    for (Collective& collective : all) collective.size = bytesPerToken(plan, axis) * laidTokens;
    const double tokensOfReplica = (rates.prompt + rates.answer) / plan.replicas;
    const double tokensPerSecond = axis == ServingAxis::KvTransfer
                                       ? rates.prompt / plan.prefillReplicas
                                   : axis == ServingAxis::Pipeline
                                       ? tokensOfReplica
                                       : tokensOfReplica * timesPerPass(plan, axis) / plan.pipeline;
    const LaidPhase phase = layPhase(router, options, all, cancel);
    for (int i = 0; i < phase.problem.transferCount(); ++i) {
      const std::span<const Share> footprint = phase.problem.footprint(i);
      streams.push_back({phase.problem.transfer(i).size / laidTokens * tokensPerSecond,
                         {footprint.begin(), footprint.end()}});
    }
  }
  return streams;
}

}  // namespace weft
