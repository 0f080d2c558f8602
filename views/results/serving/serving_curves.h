#pragma once

#include <QPointF>

#include "simengine/analysis/serving/overlay.h"
#include "views/results/serving/serving_results.h"

namespace weft {

struct ServingSeries {
  /// A guide is the target or the ceiling.
  enum class Kind { Predicted, Measured, Guide };

  QString name;  ///< empty for measured points, which have the shade of what they measure
  Kind kind = Kind::Predicted;
  int shade = 0;
  QList<QPointF> points;
};

/// A figure over the number of concurrent users.
struct ServingChart {
  QString name;
  QString title;
  std::function<QString(double)> format;
  bool isLogarithmic = false;
  std::vector<ServingSeries> series;
};

std::vector<ServingChart> servingCharts(const ServingResult& serving, const RunningCost& cost,
                                        const Overlay& overlay);

/// A heading, and a row for each point of the curve.
QList<QStringList> curveTable(const ServingResult& serving, const RunningCost& cost);

}  // namespace weft
