#pragma once

#include <QWidget>

#include "views/widgets/pictures.h"

class QCustomPlot;

namespace weft {

struct PlotAxis {
  QString title;
  std::function<QString(double)> format;  ///< for ticks and tooltips; formatNumber if empty
  int logBase = 0;                        ///< 2 or 10; zero for a linear axis
  bool startsAtZero = true;               ///< on a linear axis
  bool isDuration = false;  ///< in seconds, with ticks at round minutes, hours or days
};

struct PlotPoint {
  double x = 0;
  double y = 0;
  QString label;  ///< shown in the tooltip; beside the point too in a Labelled series
};

struct PlotSeries {
  enum class Style { Line, LineAndPoints, Dashed, Steps, Points, Labelled };

  QString name;  ///< a series without one is left out of the legend
  std::vector<PlotPoint> points;
  Style style = Style::LineAndPoints;
  QColor colour;  ///< the theme's next, if invalid
};

struct PlotContent {
  PlotAxis x;
  PlotAxis y;
  std::vector<PlotSeries> series;
  QString emptyText;
};

/// An x-y chart in the theme's look, with tooltips and a menu that saves it as a picture.
class Plot : public QWidget, public VectorPainted {
 public:
  explicit Plot(const QString& accessibleName);

  void setContent(PlotContent content);
  [[nodiscard]] const PlotContent& content() const { return content_; }
  [[nodiscard]] QPoint pixelOf(const PlotPoint& point) const;
  void paintVectors(QPaintDevice& device) override;

  std::function<void(int series, int point)> onClicked;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void rebuild();
  [[nodiscard]] std::optional<std::pair<int, int>> pointNear(QPoint pixel) const;

  QCustomPlot* plot_;
  PlotContent content_;
};

}  // namespace weft
