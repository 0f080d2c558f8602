#pragma once

#include "model/project/inventory.h"
#include "simengine/training/training.h"

namespace weft {

Findings checkJob(const TrainingResult& training, const Inventory& inventory);

}  // namespace weft
