#pragma once

#include "model/physical/bom/inventory.h"
#include "simengine/workloads/training/training.h"

namespace weft {

/// `servingGpus` are not idle.
Findings checkJob(const TrainingResult& training, const Cluster& cluster, int servingGpus = 0);

}  // namespace weft
