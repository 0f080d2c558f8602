#pragma once

#include "views/charts/chart.h"

namespace weft {

struct Bar {
  QString title;
  double value = 0;
  QString figure;
  QColor colour;  ///< the accent, if invalid
};

/// A titled bar for each entry, with its figure at its end.
class BarChart : public ChartWidget {
 public:
  using ChartWidget::ChartWidget;
  void setBars(std::vector<Bar> bars);

 protected:
  [[nodiscard]] bool isEmpty() const override { return bars_.empty(); }
  void paintChart(QPainter& painter) const override;

 private:
  std::vector<Bar> bars_;
};

struct Stack {
  QString title;
  std::vector<Bar> parts;
};

/// Bars of parts that add up, on one scale, above a legend of the last one's parts.
class StackChart : public ChartWidget {
 public:
  using ChartWidget::ChartWidget;
  void setStacks(std::vector<Stack> stacks);

 protected:
  [[nodiscard]] bool isEmpty() const override { return stacks_.empty(); }
  void paintChart(QPainter& painter) const override;
  [[nodiscard]] QString describe(QPointF pixel) const override;

 private:
  [[nodiscard]] double stackHeight() const;
  [[nodiscard]] std::vector<std::pair<QRectF, const Bar*>> segments() const;

  std::vector<Stack> stacks_;
};

}  // namespace weft
