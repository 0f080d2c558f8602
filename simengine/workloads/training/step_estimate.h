#pragma once

#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/job.h"

namespace weft {

/// The job's schedule, with closed forms for its collectives on a fabric that never gets in the
/// way.
Seconds estimateStep(const Job& job, const Platform& platform);

/// After how many ranks the rails repeat.
int railPeriod(const Platform& platform);

/// Whether some group has different rails in different servers, though the rails are not joined.
bool crossesRails(const Job& job, const Platform& platform);

}  // namespace weft
