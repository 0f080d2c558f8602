#pragma once

#include "model/project/inventory.h"
#include "simengine/training/training.h"

namespace weft {

Findings checkJob(const TrainingResult& training, const Cluster& cluster);

}  // namespace weft
