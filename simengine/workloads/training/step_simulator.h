#pragma once

#include "simengine/collectives/phase.h"
#include "simengine/workloads/streams.h"
#include "simengine/workloads/training/step_model.h"
#include "simengine/workloads/training/tenants.h"

namespace weft {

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
    return composeStep(schedule_, times);
  }
  [[nodiscard]] const StepSchedule& schedule() const { return schedule_; }
  [[nodiscard]] const AxisTraffic& traffic(ParallelAxis axis) const {
    return schedule_.traffic[axis];
  }
  [[nodiscard]] bool crossesFabric(ParallelAxis axis) const { return !onFabric_[axis].empty(); }

 private:
  const Job& job_;
  const CancelToken& cancel_;
  StepSchedule schedule_;
  ByAxis<std::vector<Collective>> onFabric_;
  ByAxis<CollectiveTime> inServers_;
};

}  // namespace weft
