#pragma once

#include <vector>

#include "model/design/serving_runs.h"
#include "simengine/study/study.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

/// A measured point, scaled to the design's replicas, beside the prediction for the same users.
struct OverlaidPoint {
  QString run;
  Readings measured;  ///< always with `Users`: the demand's, if the file has none
  Readings predicted;
  bool statesUsers = true;
  bool hasOtherLengths = false;  ///< its requests are unlike those of the prediction
};

struct Overlay {
  std::vector<OverlaidPoint> points;
  double scale = 1;  ///< the design's replicas over the measured ones
};

Readings readingsOf(const LoadPoint& point);

/// Of the scenario's stored runs; empty if the study serves nothing. Throws InputError and
/// Cancelled.
Overlay overlayOf(const Study& study, const CancelToken& cancel = {});

}  // namespace weft
