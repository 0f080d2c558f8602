#pragma once

#include "model/catalog/model_shape.h"
#include "model/core/settings/settings.h"
#include "model/design/own_workload.h"
#include "simengine/network/cluster.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// The job that repeats a user's own step on some of `gpus`. The model only sizes its checkpoints,
/// and each copy of it reads one sequence a step. Throws InputError.
Job ownJob(const OwnWorkload& workload, const ModelShape& model, const Settings& settings,
           const Cluster& cluster, const std::vector<int>& gpus);

}  // namespace weft
