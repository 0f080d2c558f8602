#pragma once

#include "simengine/workloads/serving/serving.h"
#include "simengine/workloads/training/training.h"

/// Training and serving on one cluster. These throw Unreachable, InputError and Cancelled.
namespace weft {

void requireGpusForBoth(const Cluster& cluster, const Settings& settings);

/// Each meets the other's traffic at its average rate. That of `second` is taken before its run.
void runBesideEachOther(Workload& first, Workload& second);

/// From their results beside each other. They `meet` if serving's traffic crosses the fabric.
Sharing costOfSharing(const Cluster& cluster, const Scenario& scenario,
                      const TrainingResult& training, const ServingResult& serving, bool meet,
                      const CancelToken& cancel);

}  // namespace weft
