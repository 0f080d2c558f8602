#pragma once

#include <QWidget>

#include "views/results/metric.h"

class QGridLayout;

namespace weft {

/// Rows of a title, a value and a note. A value's label has its metric's key as its object name.
class MetricList : public QWidget {
 public:
  explicit MetricList(const QString& name);

  void setMetrics(const Metrics& metrics);

 private:
  QGridLayout* grid_;
};

}  // namespace weft
