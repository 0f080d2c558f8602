#pragma once

#include <vector>

#include "simengine/study/study.h"

namespace weft {

struct ScalingPoint {
  Job job;
  Seconds step;
  Seconds completion;
  double mfu = 0;
};

/// The job with its batch on ever larger parts of the cluster, up to what it has now. Sizes at
/// which it cannot run or does not fit in memory are left out, and so all are if the study has no
/// training result. Every size has the lasting effect of the failures in force; only the last,
/// which is the study's own job, also pays for the outage when they strike.
std::vector<ScalingPoint> scalingCurve(const Study& study, const CancelToken& cancel = {});

}  // namespace weft
