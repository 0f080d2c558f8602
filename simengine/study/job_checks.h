#pragma once

#include "model/project/inventory.h"
#include "simengine/training/training.h"

namespace weft {

/// `servingGpus` are not idle.
Findings checkJob(const TrainingResult& training, const Cluster& cluster, int servingGpus = 0);

}  // namespace weft
