#pragma once

#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// Takes what the settings give, and chooses the rest: the layout with the shortest estimated step
/// among those that fit in memory, or else the one that needs least. Throws InputError if the
/// settings allow none.
Job planJob(const ModelShape& model, const Settings& settings, const Platform& platform);

}  // namespace weft
