#include "simengine/workloads/training/step_traffic.h"

#include "simengine/workloads/training/kernels.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {
namespace {

/// Between the ranks of a communicator, counted within their stage.
int strideInStage(const Job& job, ParallelAxis axis) {
  switch (axis) {
    case ParallelAxis::Context:
    case ParallelAxis::Data:
      return job.tensor;
    case ParallelAxis::Expert:
      return job.expertTensor;
    case ParallelAxis::ExpertData:
      return job.expertGroup();
    case ParallelAxis::Tensor:
    case ParallelAxis::ExpertTensor:
    case ParallelAxis::Pipeline:
      break;
  }
  return 1;
}

int rankInStage(const Job& job, int place, int stage) {
  return job.rank(place % job.tensor, place / job.tensor, stage);
}

/// Neighbouring stages send to each other. With interleaving, the last hands on to the first.
Collective pipelineSends(const Job& job, Collective sends, const std::vector<int>& gpuOfRank) {
  for (int stage = 0; stage < job.pipeline - (job.chunks == 1 ? 1 : 0); ++stage) {
    for (int place = 0; place < job.gpusPerStage(); ++place) {
      const int from = gpuOfRank[rankInStage(job, place, stage)];
      const int to = gpuOfRank[rankInStage(job, place, (stage + 1) % job.pipeline)];
      sends.gpus.insert(sends.gpus.end(), {from, to});
      sends.receivers.insert(sends.receivers.end(), {to, from});
    }
  }
  return sends;
}

}  // namespace

ByAxis<AxisTraffic> groupsOf(const Job& job) {
  ByAxis<AxisTraffic> groups;
  groups[ParallelAxis::Tensor].ranks = job.tensor;
  groups[ParallelAxis::Context].ranks = job.context;
  groups[ParallelAxis::Expert].ranks = job.expert;
  groups[ParallelAxis::ExpertTensor].ranks = job.expertTensor;
  groups[ParallelAxis::Data].ranks = job.replicas();
  groups[ParallelAxis::ExpertData].ranks = job.gpusPerStage() / job.expertGroup();
  for (const ParallelAxis axis : allAxes)
    groups[axis].stride = rankInStage(job, strideInStage(job, axis), 0);
  groups[ParallelAxis::Pipeline] = {.ranks = job.pipeline, .stride = job.rank(0, 0, 1)};
  return groups;
}

ByAxis<AxisTraffic> stepTraffic(const Job& job) {
  return job.given ? job.given->traffic : scheduleOf(job, KernelTimes()).traffic;
}

std::vector<Collective> collectivesOf(const Job& job, ParallelAxis axis,
                                      const std::vector<int>& gpuOfRank) {
  const AxisTraffic traffic = stepTraffic(job)[axis];
  if (traffic.ranks < 2) return {};
  Collective empty{.op = traffic.op, .size = traffic.size, .group = 0};
  if (movesTokens(traffic.op)) empty.experts = job.expertRouting();
  if (axis == ParallelAxis::Pipeline && !job.given) return {pipelineSends(job, empty, gpuOfRank)};

  const int stride = job.given ? traffic.stride : strideInStage(job, axis);
  const int stages = job.given ? 1 : job.pipeline;
  const int places = job.gpus() / stages;
  std::vector<Collective> collectives;
  for (int stage = 0; stage < stages; ++stage) {
    for (int first = 0; first + (traffic.ranks - 1) * stride < places; ++first) {
      if (first / stride % traffic.ranks != 0) continue;
      std::vector<int>& gpus = collectives.emplace_back(empty).gpus;
      gpus.reserve(traffic.ranks);
      for (int place = first; place < first + traffic.ranks * stride; place += stride)
        gpus.push_back(gpuOfRank[job.given ? place : rankInStage(job, place, stage)]);
    }
  }
  return collectives;
}

}  // namespace weft
