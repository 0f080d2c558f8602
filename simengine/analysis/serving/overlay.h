#pragma once

#include "model/io/measurements/measured_serving.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

/// A measured point, scaled to the design's replicas, beside the prediction for the same users.
struct OverlaidPoint {
  QString run;
  Readings measured;  ///< always with `Users`: the demand's, if the file has none
  Readings predicted;
};

struct Overlay {
  std::vector<OverlaidPoint> points;
  QStringList remarks;  ///< where a run and the design are not alike
};

Readings readingsOf(const LoadPoint& point);

/// Of the scenario's stored runs. Throws InputError and Cancelled.
Overlay overlayOf(const ServingResult& serving, const Scenario& scenario,
                  const CancelToken& cancel = {});

QString readingTitle(Reading reading);
QString formatReading(Reading reading, double value);

/// A heading, and a row for each reading of each point.
QList<QStringList> overlayTable(const Overlay& overlay);

}  // namespace weft
