#pragma once

#include "model/base/cancel.h"
#include "simengine/collectives/link_loads.h"
#include "simengine/routing/cluster.h"
#include "simengine/training/job.h"

namespace weft {

/// Where a step's time goes. An axis is charged what it would expose on ideal uplinks.
enum class StepPart { Compute, Bubble, Tensor, Pipeline, Data, Oversubscription, HashCollisions };
constexpr auto enumNames(StepPart /*unused*/) {
  return std::array{"compute",       "pipeline_bubble",  "tensor_parallel", "pipeline_parallel",
                    "data_parallel", "oversubscription", "hash_collisions"};
}
QString stepPartTitle(StepPart part);

struct StepShare {
  StepPart part;
  Seconds time;
};

struct TrainingResult {
  Job job;
  GpuSpec gpu;  ///< the slowest in the cluster, which sets the pace
  Seconds step;
  Seconds completion;
  double mfu = 0;
  std::vector<StepShare> breakdown;  ///< adds up to `step`
  LinkLoads loads;                   ///< of one step

  [[nodiscard]] Seconds timeIn(StepPart part) const;
  /// The share of a step in which GPUs wait for any transfer, inside servers too.
  [[nodiscard]] double waitingShare() const;
};

/// The cluster has at least one GPU. Throws Unreachable, InputError and Cancelled.
TrainingResult simulateTraining(const Cluster& cluster, const ModelShape& model,
                                const Settings& settings, const CancelToken& cancel = {});

}  // namespace weft
