#pragma once

#include "simengine/study/study.h"

namespace weft {

/// Runs the workloads that `settings` ask for on the study's cluster, and checks what comes of it.
/// Those are the study's own settings, or what a restart leaves of them. Only Study calls this.
Simulation runWorkloads(const Study& study, const Settings& settings, const CancelToken& cancel);

}  // namespace weft
