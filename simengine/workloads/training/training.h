#pragma once

#include "simengine/workloads/training/step_simulator.h"
#include "simengine/workloads/training/training_result.h"
#include "simengine/workloads/workload.h"

namespace weft {

/// The project's job, together with those of `other-jobs`.
class TrainingWorkload final : public Workload {
 public:
  TrainingWorkload(const Cluster& cluster, const ModelShape& model, Settings settings,
                   CancelToken cancel, const OwnWorkload* own = nullptr);

  /// The neighbour counts among the other jobs.
  void run(const Neighbour& beside) override;
  [[nodiscard]] Streams streams(Router& router, const RoutingOptions& options) const override;
  [[nodiscard]] int gpusHeld() const override;
  [[nodiscard]] bool crossesFabric() const override;
  [[nodiscard]] const LinkLoads& loads() const override { return result_.loads; }

  /// Of the last run.
  [[nodiscard]] TrainingResult& result() { return result_; }

 private:
  const Cluster& cluster_;
  Settings settings_;
  CancelToken cancel_;
  std::vector<Tenant> tenants_;
  TrainingResult result_;
};

/// One run of a TrainingWorkload without a neighbour.
TrainingResult simulateTraining(const Cluster& cluster, const ModelShape& model,
                                const Settings& settings, const CancelToken& cancel = {},
                                const OwnWorkload* own = nullptr);

/// The step of the same job with the same hash seed, on a cluster with the same GPUs. It leaves out
/// the traffic of serving.
Seconds stepOn(const Cluster& altered, const Settings& settings, const TrainingResult& usual,
               const CancelToken& cancel = {});

}  // namespace weft
