#pragma once

#include "model/design/finding.h"
#include "simengine/workloads/training/training.h"

namespace weft {

/// `gpusUsed` are those of every workload on the cluster.
Findings checkJob(const TrainingResult& training, const Cluster& cluster, int gpusUsed);

}  // namespace weft
