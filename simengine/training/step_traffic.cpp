#include "simengine/training/step_traffic.h"

namespace weft {
namespace {

constexpr double bytesPerActivation = 2;
/// A reduce-scatter of FP32 gradients and an all-gather of BF16 weights move what an all-reduce of
/// three bytes a parameter does.
constexpr double allReduceBytesPerParameter = 3;
/// Two forward and two backward (Narayanan et al., arXiv 2104.04473).
constexpr int allReducesPerLayer = 4;

}  // namespace

StepTraffic stepTraffic(const Job& job, const std::vector<int>& gpuOfRank) {
  const Bytes activations(bytesPerActivation * job.microBatch * job.sequence * job.model.hidden);
  const Bytes gradients(allReduceBytesPerParameter * job.parametersPerGpu());
  StepTraffic traffic{.tensor = {.timesPerStep = 1.0 * allReducesPerLayer * job.layersPerStage() *
                                                 job.microBatches()},
                      .pipeline = {.timesPerStep = 1.0 * job.microBatches()},
                      .data = {.timesPerStep = 1}};
  const auto addCommunicator = [&](AxisTraffic& axis, Op op, Bytes size, int firstRank, int stride,
                                   int ranks) {
    if (ranks < 2) return;
    Collective& collective = axis.collectives.emplace_back(Collective{op, Algorithm::Auto, size});
    for (int i = 0; i < ranks; ++i) collective.gpus.push_back(gpuOfRank[firstRank + i * stride]);
  };
  for (int stage = 0; stage < job.pipeline; ++stage) {
    for (int replica = 0; replica < job.data; ++replica) {
      addCommunicator(traffic.tensor, Op::AllReduce, activations, job.rank(0, replica, stage), 1,
                      job.tensor);
      for (int shard = 0; shard < job.tensor && stage + 1 < job.pipeline; ++shard) {
        addCommunicator(traffic.pipeline, Op::SendRecv, activations / job.tensor,
                        job.rank(shard, replica, stage), job.data * job.tensor, 2);
      }
    }
    for (int shard = 0; shard < job.tensor; ++shard) {
      addCommunicator(traffic.data, Op::AllReduce, gradients, job.rank(shard, 0, stage), job.tensor,
                      job.data);
    }
  }
  return traffic;
}

}  // namespace weft
