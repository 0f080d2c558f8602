#pragma once

#include "simengine/analysis/training/prediction_range.h"
#include "simengine/workloads/serving/deployment.h"

namespace weft {

/// As a training job's, from the published serving runs of this family of GPUs and kind of model.
/// No run has drafts, a prefix cache or stages, or layers that slide or recur, so a deployment with
/// those is not checked.
PredictionRange rangeOf(const Deployment& plan, double prefixShare, ServingFigure figure);

}  // namespace weft
