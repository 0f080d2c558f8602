#include "simengine/workloads/training/step_traffic.h"

#include <algorithm>

#include "simengine/workloads/training/kernels.h"

namespace weft {
namespace {

constexpr double bytesPerActivation = 2;
constexpr double bytesPerWeight = 2;
/// Megatron Core's buckets hold at least this many parameters for each rank.
constexpr double bucketParametersPerRank = 1e6;

AxisTraffic gradientTraffic(const Job& job, double parameters, int ranks, int replicaStride) {
  if (parameters == 0 || ranks < 2) return {};
  const StackTraits stack = traitsOf(job.stack);
  AxisTraffic traffic{.op = job.zero == 0 ? Op::AllReduce : Op::ReduceScatter,
                      .ranks = ranks,
                      .stride = job.rank(0, replicaStride, 0)};
  if (job.stack == SoftwareStack::Fsdp || job.zero == 3) {
    traffic.buckets = job.layersPerStage();
  } else if (stack.overlapsTraffic) {
    traffic.buckets = static_cast<int>(std::clamp<double>(
        parameters / (bucketParametersPerRank * ranks), 1, job.layersPerStage()));
  }
  traffic.size = Bytes(parameters * stack.gradientBytes / traffic.buckets);
  const int reductions = job.zero >= 2 ? job.microBatches() : 1;
  const int gathers = job.zero == 3 ? 2 * job.microBatches() : job.zero > 0 ? 1 : 0;
  traffic.timesPerStep =
      traffic.buckets * (reductions + gathers * bytesPerWeight / stack.gradientBytes);
  return traffic;
}

}  // namespace

// Narayanan et al., arXiv 2104.04473, and Korthikanti et al., arXiv 2205.05198.
ByAxis<AxisTraffic> stepTraffic(const Job& job) {
  const ModelShape& model = job.model;
  const Bytes activations(bytesPerActivation * job.localTokens() * model.hidden);
  const double forwards = job.recompute == Recompute::Full ? 2 : 1;
  ByAxis<AxisTraffic> traffic;
  traffic[ParallelAxis::Tensor] = {.op = job.isSequenceParallel ? Op::AllGather : Op::AllReduce,
                                   .size = activations,
                                   .ranks = job.tensor,
                                   .perLayer = (job.isSequenceParallel ? 4 : 2) * (forwards + 1)};
  traffic[ParallelAxis::Context] = {
      .op = Op::AllGather,
      .size = Bytes(bytesPerActivation * job.microBatch * job.sequence * model.keyValueWidth() /
                    job.tensor),
      .ranks = job.context,
      .stride = job.tensor,
      .perLayer = forwards + 2};
  if (model.expertLayers() > 0) {
    traffic[ParallelAxis::Expert] = {
        .op = Op::AllToAll,
        .size = activations * model.experts->active / job.tensor,
        .ranks = job.expert,
        .stride = job.tensor,
        .perLayer = 2 * (forwards + 1) * model.expertLayers() / model.layers};
  }
  for (const ParallelAxis axis :
       {ParallelAxis::Tensor, ParallelAxis::Context, ParallelAxis::Expert})
    traffic[axis].timesPerStep = traffic[axis].perLayer * job.layersPerStage() * job.microBatches();
  // Forward and backward sends run at once, in opposite directions.
  traffic[ParallelAxis::Pipeline] = {.op = Op::SendRecv,
                                     .size = activations / job.tensor,
                                     .ranks = job.pipeline,
                                     .stride = job.rank(0, 0, 1),
                                     .timesPerStep = 1.0 * job.microBatches() * job.chunks};
  traffic[ParallelAxis::Data] =
      gradientTraffic(job, job.denseParametersPerGpu(), job.replicas(), 1);
  traffic[ParallelAxis::ExpertData] =
      gradientTraffic(job, job.expertParametersPerGpu(), job.replicas() / job.expert, job.expert);
  return traffic;
}

std::vector<Collective> collectivesOf(const Job& job, ParallelAxis axis,
                                      const std::vector<int>& gpuOfRank) {
  const AxisTraffic traffic = stepTraffic(job)[axis];
  if (traffic.ranks < 2) return {};
  const Collective empty{.op = traffic.op, .size = traffic.size, .group = 0};
  const auto gpuAt = [&](int shard, int replica, int stage) {
    return gpuOfRank[job.rank(shard, replica, stage)];
  };
  std::vector<Collective> collectives;
  const int replicaStride = axis == ParallelAxis::ExpertData ? job.expert : 1;
  for (int stage = 0; stage < job.pipeline; ++stage) {
    for (int replica = 0; replica < job.replicas(); ++replica) {
      for (int shard = 0; shard < job.tensor; ++shard) {
        if (axis == ParallelAxis::Pipeline) {
          // With interleaving, the last stage hands on to the first.
          if (stage + 1 == job.pipeline && job.chunks == 1) continue;
          if (collectives.empty()) collectives.push_back(empty);
          const int from = gpuAt(shard, replica, stage);
          const int to = gpuAt(shard, replica, (stage + 1) % job.pipeline);
          collectives[0].gpus.insert(collectives[0].gpus.end(), {from, to});
          collectives[0].receivers.insert(collectives[0].receivers.end(), {to, from});
        } else if (axis == ParallelAxis::Tensor ? shard == 0
                                                : replica / replicaStride % traffic.ranks == 0) {
          std::vector<int>& gpus = collectives.emplace_back(empty).gpus;
          gpus.reserve(traffic.ranks);
          for (int i = 0; i < traffic.ranks; ++i) {
            gpus.push_back(axis == ParallelAxis::Tensor
                               ? gpuAt(i, replica, stage)
                               : gpuAt(shard, replica + i * replicaStride, stage));
          }
        }
      }
    }
  }
  return collectives;
}

}  // namespace weft
