#include "simengine/workloads/serving/serving_collectives.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/collectives/experts.h"
#include "simengine/workloads/platform.h"

namespace weft {
namespace {

Bytes hiddenVector(const Deployment& plan) {
  return Bytes(2.0 * plan.model.hidden);
}

ServingPhase tensorPhase(const Deployment& plan, const Pool& pool) {
  ServingPhase all;
  for (int replica = 0; replica < pool.replicas(); ++replica) {
    for (int stage = 0; stage < pool.pipeline; ++stage) {
      all.push_back({.op = Op::AllReduce, .size = hiddenVector(plan), .group = 0});
      for (int shard = 0; shard < pool.tensor; ++shard)
        all.back().gpus.push_back(plan.gpuAt(pool, replica, stage, shard));
    }
  }
  return all;
}

ServingPhase pipelinePhase(const Deployment& plan, const Pool& pool) {
  Collective sends{.op = Op::SendRecv, .size = hiddenVector(plan) / pool.tensor, .group = 0};
  for (int replica = 0; replica < pool.replicas(); ++replica) {
    for (int stage = 1; stage < pool.pipeline; ++stage) {
      for (int shard = 0; shard < pool.tensor; ++shard) {
        sends.gpus.push_back(plan.gpuAt(pool, replica, stage - 1, shard));
        sends.receivers.push_back(plan.gpuAt(pool, replica, stage, shard));
      }
    }
  }
  return {sends};
}

/// Each GPU of a replica sends its share of the tokens to its like in the other replicas.
ServingPhase expertPhase(const Deployment& plan, const Pool& pool, Op op,
                         const ExpertRouting& routing) {
  const bool isNarrow = bytesPerNumber(usablePrecision(plan.gpu, plan.precision)) < 2;
  const Bytes size = tokenBytes(op, routing.dispatcher, plan.model.hidden, isNarrow) *
                     routing.chosen / pool.tensor;
  ServingPhase all;
  for (int first = 0; first < pool.replicas(); first += pool.expert) {
    for (int gpu = 0; gpu < pool.gpusPerReplica(); ++gpu) {
      all.push_back({.op = op, .size = size, .group = 0, .experts = routing});
      for (int peer = first; peer < first + pool.expert; ++peer)
        all.back().gpus.push_back(plan.gpuAt(pool, peer, gpu / pool.tensor, gpu % pool.tensor));
    }
  }
  return all;
}

std::vector<ServingExchange> expertExchanges(const Deployment& plan, const Pool& pool) {
  ExpertRouting routing = expertRoutingOf(*plan.model.experts, plan.gpu, {});
  std::vector dispatchers{plan.dispatcher.value_or(routing.dispatcher)};
  if (!plan.dispatcher) dispatchers.push_back(Dispatcher::DeepEpLowLatency);
  std::vector<ServingExchange> ways;
  for (const Dispatcher dispatcher : dispatchers) {
    routing.dispatcher = dispatcher;
    ways.push_back({expertPhase(plan, pool, Op::Dispatch, routing),
                    expertPhase(plan, pool, Op::Combine, routing)});
  }
  return ways;
}

/// Every GPU of a decode replica gets what it keeps of a prompt, from the GPUs that have that. The
/// receivers are spread evenly over their pool, and lie `shift` replicas further on.
ServingPhase kvTransferPhase(const Deployment& plan, int shift, Algorithm algorithm) {
  const Pool& from = plan.prefill;
  const Pool& to = plan.decode;
  const int pairs = std::max(from.gpusPerReplica(), to.gpusPerReplica());
  Collective sends{
      .op = Op::SendRecv,
      .algorithm = algorithm,
      .size = plan.cacheOf(to, plan.meanPrompt) / plan.meanPrompt * to.gpusPerReplica() / pairs,
      .group = 0};
  const auto gpuOf = [&](const Pool& pool, int replica, int pair) {
    const int gpu = static_cast<int>(qint64{pair} * pool.gpusPerReplica() / pairs);
    return plan.gpuAt(pool, replica, gpu / pool.tensor, gpu % pool.tensor);
  };
  for (int replica = 0; replica < from.replicas(); ++replica) {
    const int receiver = static_cast<int>(
        (qint64{replica} * to.replicas() / from.replicas() + shift) % to.replicas());
    for (int pair = 0; pair < pairs; ++pair) {
      sends.gpus.push_back(gpuOf(from, replica, pair));
      sends.receivers.push_back(gpuOf(to, receiver, pair));
    }
  }
  return {sends};
}

}  // namespace

double timesPerPass(const Deployment& plan, const Pool& pool, ServingAxis axis) {
  if (pool.groups == 0) return 0;
  if (axis == ServingAxis::Tensor) return pool.tensor > 1 ? 2 * plan.model.layers : 0;
  if (axis == ServingAxis::Expert) return pool.expert > 1 ? plan.model.expertLayers() : 0;
  if (axis == ServingAxis::Pipeline) return pool.pipeline - 1;
  return pool.role == PoolRole::Prefill && plan.decode.groups > 0 ? 1 : 0;
}

std::vector<ServingExchange> exchangesOf(const Deployment& plan, const Pool& pool,
                                         ServingAxis axis) {
  if (axis == ServingAxis::Expert) return expertExchanges(plan, pool);
  // Few caches go to the sender's own rail, so the shift that is timed leaves it if it can.
  if (axis == ServingAxis::KvTransfer) return kvTransfersOf(plan, 1);
  return {ServingExchange{axis == ServingAxis::Tensor ? tensorPhase(plan, pool)
                                                      : pipelinePhase(plan, pool)}};
}

int kvShifts(const Deployment& plan) {
  constexpr int usualRails = 8;
  const int gap = ceilDiv(plan.decode.replicas(), plan.prefill.replicas());
  return std::min(plan.decode.replicas(), ceilDiv(usualRails, gap) * gap);
}

std::vector<ServingExchange> kvTransfersOf(const Deployment& plan, int shift) {
  return {ServingExchange{kvTransferPhase(plan, shift, Algorithm::Pxn)},
          ServingExchange{kvTransferPhase(plan, shift, Algorithm::Direct)}};
}

}  // namespace weft
