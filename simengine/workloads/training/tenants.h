#pragma once

#include <optional>
#include <vector>

#include "model/design/own_workload.h"
#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// A job on its GPUs.
struct Tenant {
  std::optional<Job> job;  ///< empty for one that only sends at line rate
  Platform platform;
  std::vector<int> gpus;  ///< by rank
  double slowdown = 0;    ///< its step among the others over its step alone, less 1
};

/// The project's job, and then those of `other-jobs`. A user's `own` step takes the
/// place of the model's. Throws InputError.
std::vector<Tenant> placeTenants(const Cluster& cluster, const ModelShape& model,
                                 const Settings& settings, const OwnWorkload* own = nullptr);

}  // namespace weft
