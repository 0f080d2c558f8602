#pragma once

#include "simengine/study/heatmap.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {

/// The share of the job's time that the link's load alone costs, against ideal uplinks and sound
/// NIC links. The job waits for its worst link, so harms do not add up.
inline double harmOf(const TrainingResult& training, int link) {
  return training.lostOnLink[link] / training.step.value();
}

/// Of the tier that costs the job most, with each cell's most harmful link. Where no link costs
/// anything, it is bottleneckHeatmap().
Heatmap harmHeatmap(const Fabric& fabric, const LinkLoads& loads, const TrainingResult& training);

}  // namespace weft
