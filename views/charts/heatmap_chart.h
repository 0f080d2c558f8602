#pragma once

#include "simengine/study/evaluation.h"
#include "views/charts/chart.h"

namespace weft {

/// The lower tier across and the upper down, on a scale from idle to full.
class HeatmapChart : public ChartWidget {
 public:
  HeatmapChart();
  /// Names the two tiers.
  [[nodiscard]] QString title() const;
  void setEvaluation(Evaluation evaluation);
  /// Outlines the cells whose hottest link passes the test.
  void setMarked(std::function<bool(const Fabric&, int link)> isMarked);
  [[nodiscard]] QRectF cellRect(int column, int row) const;

  std::function<void(const Fabric&, int link)> onClicked;

 protected:
  [[nodiscard]] bool isEmpty() const override;
  void paintChart(QPainter& painter) const override;
  [[nodiscard]] QString describe(QPointF pixel) const override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] const Heatmap& heatmap() const { return evaluation_.simulation->heatmap; }
  [[nodiscard]] QRectF grid() const { return QRectF(rect()).adjusted(rowLabelWidth(), 0, 0, -17); }
  [[nodiscard]] int rowLabelWidth() const {
    return std::max(34, std::min(rowNameWidth_, width() / 3));
  }
  [[nodiscard]] Heatmap::Cell cellAt(QPointF pixel) const;

  Evaluation evaluation_;
  QStringList columnNames_;  ///< imported names, or none
  QStringList rowNames_;
  int columnNameWidth_ = 0;  ///< of the widest
  int rowNameWidth_ = 0;
  std::function<bool(const Fabric&, int)> isMarked_;
};

}  // namespace weft
