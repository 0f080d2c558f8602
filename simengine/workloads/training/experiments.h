#pragma once

#include "simengine/workloads/streams.h"
#include "simengine/workloads/training/training_result.h"

namespace weft {

/// Simulates the first tenant's job, and tells the causes of its step's time apart by running it
/// with and without them. Throws Unreachable, InputError and Cancelled.
TrainingResult runExperiments(const Cluster& cluster, const Settings& settings,
                              const std::vector<Tenant>& tenants, const Neighbour& neighbour,
                              const CancelToken& cancel);

}  // namespace weft
