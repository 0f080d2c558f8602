#pragma once

#include <functional>
#include <optional>

#include <QWidget>

#include "views/charts/chart_painter.h"

namespace weft {

/// Shows a Chart. It can be empty or stale, has tooltips, and can be saved as a picture.
class ChartView : public QWidget {
 public:
  explicit ChartView(const QString& accessibleName);

  void setChart(Chart chart);
  [[nodiscard]] const Chart& chart() const { return chart_; }
  void setEmptyText(const QString& text);
  /// A stale chart is pale, and so is a disabled one.
  void setStale(bool isStale);
  /// Outlines the points or squares whose id passes the test.
  void setMarked(std::function<bool(int id)> isMarked);
  /// Where the point or square with this id is drawn.
  [[nodiscard]] QRectF areaOf(int id) const;

  [[nodiscard]] QSize minimumSizeHint() const override;

  std::function<void(int id)> onClicked;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  [[nodiscard]] const DrawnChart& drawn() const;

  Chart chart_;
  mutable std::optional<DrawnChart> drawn_;
  mutable std::pair<QSize, const Palette*> drawnFor_;
  std::function<bool(int)> isMarked_;
  QString emptyText_;
  bool isStale_ = false;
};

}  // namespace weft
