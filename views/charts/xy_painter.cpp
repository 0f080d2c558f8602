#include <cmath>

#include "model/core/integers.h"
#include "views/charts/axis_scale.h"
#include "views/charts/painters.h"

namespace weft::charts {
namespace {

using Style = Series::Style;

std::vector<double> coordinates(const XyPlot& plot, double Point::*coordinate) {
  std::vector<double> values;
  for (const Series& series : plot.series) {
    for (const Point& point : series.points) values.push_back(point.*coordinate);
  }
  return values;
}

Colour colourOfSeries(const XyPlot& plot, int index, const ChartFrame& frame) {
  return frame.palette->of(plot.series[index].hue.value_or(seriesHue(index)));
}

std::vector<LegendEntry> legendOf(const XyPlot& plot, const ChartFrame& frame) {
  std::vector<LegendEntry> legend;
  for (int i = 0; i < countOf(plot.series); ++i) {
    const Series& series = plot.series[i];
    if (!series.name.isEmpty() && !series.points.empty())
      legend.push_back(
          {series.name, colourOfSeries(plot, i, frame), series.style == Style::Dashed});
  }
  return legend;
}

/// The two scales, on the area that they span.
struct PlotArea {
  AxisScale across;
  AxisScale up;
  QRectF rect;

  [[nodiscard]] double xOf(double x) const {
    return rect.left() + rect.width() * across.placeOf(x);
  }
  [[nodiscard]] double yOf(double y) const { return rect.bottom() - rect.height() * up.placeOf(y); }
};

void drawAxes(Drawing& drawing, const XyPlot& plot, const PlotArea& area, const ChartFrame& frame) {
  const TextStyle style = quietText(frame);
  const QRectF& rect = area.rect;
  drawing.label(plot.y.title, {0, 7}, style, Align::Left, frame.width);
  drawing.label(plot.x.title, {rect.center().x(), rect.bottom() + 28}, style, Align::Centre,
                rect.width());
  for (const double tick : area.up.ticks()) {
    const double y = area.yOf(tick);
    drawing.line({{rect.left(), y}, {rect.right(), y}}, frame.palette->border, 0.75);
    drawing.label(plot.y.text(tick), {rect.left() - 7, y}, style, Align::Right, rect.left() - 7);
  }
  drawing.line({rect.bottomLeft(), rect.bottomRight()}, frame.palette->wire);
  double taken = 0;
  for (const double tick : area.across.ticks()) {
    const double x = area.xOf(tick);
    const double half = textWidth(plot.x.text(tick), style) / 2;
    if (x - half < taken || x + half > frame.width) continue;
    drawing.line({{x, rect.bottom()}, {x, rect.bottom() + 3}}, frame.palette->wire);
    drawing.label(plot.x.text(tick), {x, rect.bottom() + 12}, style, Align::Centre);
    taken = x + half + 8;
  }
}

void drawSeries(DrawnChart& chart, const XyPlot& plot, int index, const PlotArea& area,
                const ChartFrame& frame) {
  constexpr double reach = 10;  // of the pointer
  const Series& series = plot.series[index];
  const Colour colour = colourOfSeries(plot, index, frame);
  const bool isScatter = series.style == Style::Points || series.style == Style::Labelled;
  const bool hasDots =
      isScatter || series.style == Style::LineAndPoints || series.points.size() == 1;
  const double radius = isScatter ? 3.5 : 2.5;
  QList<QPointF> line;
  for (const Point& point : series.points) {
    if (!area.across.canShow(point.x) || !area.up.canShow(point.y)) continue;
    const QPointF at(area.xOf(point.x), area.yOf(point.y));
    const auto around = [&](double half) {
      return QRectF(at, at).adjusted(-half, -half, half, half);
    };
    if (series.style == Style::Steps && !line.isEmpty()) line << QPointF(at.x(), line.back().y());
    line << at;
    if (hasDots) chart.drawing.box(around(radius), colour, radius);
    if (series.style == Style::Labelled) {
      const double half = std::min(textWidth(point.label, strongText(frame)), frame.width) / 2;
      chart.drawing.label(point.label, {std::clamp(at.x(), half, frame.width - half), at.y() - 13},
                          strongText(frame), Align::Centre, frame.width);
    }
    chart.spots.push_back({around(reach), point.id, [&plot, &series, &point] {
                             QStringList lines{series.name, point.label,
                                               plot.x.text(point.x) + " · " + plot.y.text(point.y)};
                             lines.removeAll(QString());
                             return lines.join('\n');
                           }});
  }
  if (isScatter || line.size() < 2) return;
  const bool isDashed = series.style == Style::Dashed;
  chart.drawing.shapes.emplace_back(Drawing::Line{line, colour, isDashed ? 1 : 1.75, isDashed});
}

}  // namespace

DrawnChart draw(const XyPlot& plot, const ChartFrame& frame) {
  constexpr double heightOnPaper = 170;
  constexpr double leastHeight = 40;
  const double top = plot.y.title.isEmpty() ? 8 : 24;
  const double foot = plot.x.title.isEmpty() ? 20 : 36;
  const std::vector<LegendEntry> legend = legendOf(plot, frame);
  const double height =
      frame.height ? std::max(leastHeight, *frame.height - top - foot - legendHeight(legend, frame))
                   : heightOnPaper;
  PlotArea area{{plot.x, coordinates(plot, &Point::x), std::clamp(qRound(frame.width / 110), 3, 7)},
                {plot.y, coordinates(plot, &Point::y), std::clamp(qRound(height / 40), 2, 6)}};
  const auto label = [&](double tick) { return plot.y.text(tick); };
  const double left = widestOf(area.up.ticks(), label, quietText(frame), frame.width / 3) + 8;
  area.rect = {left, top, frame.width - left - 12, height};

  DrawnChart chart{{{frame.width, area.rect.bottom() + foot}}};
  drawAxes(chart.drawing, plot, area, frame);
  for (int i = 0; i < countOf(plot.series); ++i) drawSeries(chart, plot, i, area, frame);
  addLegend(chart.drawing, legend, frame);
  return chart;
}

}  // namespace weft::charts
