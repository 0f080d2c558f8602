#pragma once

#include <vector>

#include "simengine/study/running_cost.h"
#include "simengine/study/study.h"

namespace weft {

/// What a GPU gives against what a user gets, from a light load to a full one.
struct ServingCurve {
  QString name;
  int gpus = 0;  ///< that serving is given, used or not
  RunningCost cost;
  /// Empty if the model cannot be served. Loads that only lengthen the queue are left out.
  std::vector<LoadPoint> points;
};

/// Of the study's serving, or of what its cluster could serve. Throws InputError and Cancelled.
ServingCurve servingCurveOf(const QString& name, const Study& study,
                            const CancelToken& cancel = {});

}  // namespace weft
