#pragma once

#include "simengine/workloads/training/timeline.h"
#include "views/charts/chart.h"

namespace weft {

/// One step, with a row for each pipeline stage.
class TimelineChart : public ChartWidget {
 public:
  TimelineChart();
  void setSpans(std::vector<TimelineSpan> spans);

 protected:
  [[nodiscard]] bool isEmpty() const override { return spans_.empty(); }
  void paintChart(QPainter& painter) const override;
  [[nodiscard]] QString describe(QPointF pixel) const override;

 private:
  [[nodiscard]] QRectF rowsArea() const;
  [[nodiscard]] QRectF rectOf(const TimelineSpan& span) const;
  void paintLegend(QPainter& painter) const;

  std::vector<TimelineSpan> spans_;
  int stages_ = 1;
  Seconds end_;
};

}  // namespace weft
