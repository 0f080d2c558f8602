#pragma once

#include <vector>

#include "simengine/network/placement.h"
#include "simengine/network/solved_traffic.h"
#include "simengine/workloads/training/step_traffic.h"
#include "simengine/workloads/training/storage.h"
#include "simengine/workloads/training/tenants.h"
#include "simengine/workloads/training/whole_run.h"

namespace weft {

/// Where a step's time goes. `Compute` is the model's FLOPs at the GPUs' peak. An axis is charged
/// what it would expose on sound and ideal uplinks. The parts after the axes share the rest fairly:
/// see docs/causes.md.
enum class StepPart {
  Compute,
  Kernels,
  Recomputation,
  Bubble,
  Tensor,
  Context,
  Expert,
  Pipeline,
  Data,
  Oversubscription,
  HashCollisions,
  PausesAndLoss,
  Failures,
  Distance,
  OtherJobs,
  Storage,
  Stragglers
};
constexpr auto enumNames(StepPart /*unused*/) {
  return std::array{"compute",         "kernel_inefficiency",
                    "recomputation",   "pipeline_bubble",
                    "tensor_parallel", "context_parallel",
                    "expert_parallel", "pipeline_parallel",
                    "data_parallel",   "oversubscription",
                    "hash_collisions", "pauses_and_loss",
                    "failures",        "distance",
                    "other_jobs",      "storage",
                    "stragglers"};
}

/// Whether GPUs spend it waiting for bytes, inside servers or on the fabric.
bool isTransfer(StepPart part);

/// A judgement: even a sound fabric costs a few percent of the job, since NICs have a rate.
inline constexpr double mostUsualFabricLoss = 0.05;

struct StepShare {
  StepPart part;
  Seconds time;
};

struct AxisResult {
  ParallelAxis axis = ParallelAxis::Tensor;
  AxisTraffic traffic;
  CollectiveTime time;  ///< of one collective
  bool crossesFabric = false;
  Seconds busiestLink;             ///< how long one collective keeps the fullest link busy
  std::vector<float> busySeconds;  ///< the same for each directed link; empty off the fabric
};

struct TrainingResult {
  Job job;
  GpuSpec gpu;         ///< the slowest of the job, which sets the pace
  Seconds step;        ///< the median, over jitter and hash seeds
  Seconds completion;  ///< with checkpoints and failures: see `run`
  double mfu = 0;
  /// The share of the job's time that a scale-out fabric of endless bandwidth would save.
  double fabricLoss = 0;
  double nicLoss = 0;  ///< the part of it that sound NICs on ideal uplinks would still cost
  std::vector<StepShare> breakdown;  ///< adds up to `step`
  LinkLoads loads;                   ///< of one step, other jobs' traffic included
  SeedRange stepRange;
  Seconds slowStep;  ///< the 95th percentile over jitter
  WholeRun run;
  StorageRate storageWrite;
  StorageRate storageRead;
  double storageLoss = 0;  ///< the share of the job's time that instant checkpoints would save
  std::vector<AxisResult> axes;  ///< those that have traffic
  std::vector<Tenant> tenants;   ///< this job first
  RoutingOptions routing;        ///< of the median hash seed
  /// By link: what its load alone adds to a step on ideal uplinks, in seconds. Where the NICs hold
  /// the job back, their links bear `nicLoss`.
  std::vector<float> lostOnLink;
  std::vector<Locality> localities;

  [[nodiscard]] Seconds timeIn(StepPart part) const;
  /// The share of a step in which GPUs wait for any transfer, inside servers too.
  [[nodiscard]] double waitingShare() const;
  /// The share of a step in which the average GPU runs no kernel of the model.
  [[nodiscard]] double idleShare() const;
  /// The share of a step that a sound and idle fabric in one room would save, with endless
  /// bandwidth between its leaves and the same NICs.
  [[nodiscard]] double fabricShare() const;
  [[nodiscard]] double tokensPerSecond() const {
    return 1.0 * job.batch * job.sequence / step.value();
  }
  /// The largest part of the step but Compute.
  [[nodiscard]] StepShare largestLoss() const;
};

}  // namespace weft
