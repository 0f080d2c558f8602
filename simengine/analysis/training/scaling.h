#pragma once

#include "simengine/workloads/training/training.h"

namespace weft {

struct ScalingPoint {
  int gpus = 0;  ///< that the job uses
  QString layout;
  Seconds step;
  Seconds completion;
  double mfu = 0;
};

/// The job with its batch on ever larger parts of the cluster, up to what it has now. Sizes at
/// which it cannot run or does not fit in memory are left out. Throws Cancelled.
std::vector<ScalingPoint> scalingCurve(const Cluster& cluster, const ModelShape& model,
                                       const Settings& settings, const TrainingResult& whole,
                                       const CancelToken& cancel = {});

struct PublishedMfu {
  QString name;
  double mfu = 0;
};

/// Reference marks. Their authors count attention's FLOPs in different ways.
std::vector<PublishedMfu> publishedMfus();

}  // namespace weft
