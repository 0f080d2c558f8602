#pragma once

#include "simengine/collectives/phase.h"
#include "simengine/workloads/training/planner.h"
#include "simengine/workloads/training/step_model.h"

namespace weft {

/// A job on its GPUs.
struct Tenant {
  QString name;
  std::optional<Job> job;  ///< empty for one that only sends at line rate
  Platform platform;
  std::vector<int> gpus;  ///< by rank
  double slowdown = 0;    ///< its step among the others over its step alone, less 1
};

/// The project's job, and then those of `other-jobs`. Throws InputError.
std::vector<Tenant> placeTenants(const Cluster& cluster, const ModelShape& model,
                                 const Settings& settings);

/// Traffic that goes on beside whatever is being timed, at its average rate unless it is held back.
struct Stream {
  double rate = 0;
  std::vector<Share> footprint;
};
using Streams = std::vector<Stream>;

void addStreams(FlowProblem& problem, const Streams& streams);

/// Each of the GPUs sends to another, drawn by the seed, as fast as it can.
Streams busyStreams(Router& router, const RoutingOptions& options, std::vector<int> gpus,
                    std::uint64_t seed);
/// The servers of these GPUs move `total` to or from storage through their first NICs. Storage is
/// taken to be spread over the fabric, so each server's stream crosses half the cluster.
Streams storageStreams(Router& router, const RoutingOptions& options, const std::vector<int>& gpus,
                       ByteRate total, bool isWrite);

/// Runs a job's axes on the fabric. Every repeat of an axis's collective is the same, so each is
/// solved once. It may be used from several threads at once.
class StepSimulator {
 public:
  struct Wanted {
    bool loads = false;
    bool streams = false;
  };
  struct Outcome {
    ByAxis<CollectiveTime> times;
    ComposedStep step;
    ByAxis<LinkLoads> loads;  ///< of one collective; empty for an axis that stays off the fabric
    Streams streams;
  };

  /// The tenant has a job, and outlives this.
  StepSimulator(const Cluster& cluster, const Tenant& tenant, const CancelToken& cancel);

  [[nodiscard]] Outcome run(Router& router, const RoutingOptions& options, const Streams& beside,
                            Wanted wanted) const;
  [[nodiscard]] ComposedStep compose(const ByAxis<CollectiveTime>& times) const {
    return composeStep(job_, kernels_, traffic_, times);
  }
  [[nodiscard]] const KernelTimes& kernels() const { return kernels_; }
  [[nodiscard]] const AxisTraffic& traffic(ParallelAxis axis) const { return traffic_[axis]; }
  [[nodiscard]] bool crossesFabric(ParallelAxis axis) const { return !onFabric_[axis].empty(); }

 private:
  const Job& job_;
  const CancelToken& cancel_;
  KernelTimes kernels_;
  ByAxis<AxisTraffic> traffic_;
  ByAxis<std::vector<Collective>> onFabric_;
  ByAxis<CollectiveTime> inServers_;
};

}  // namespace weft
