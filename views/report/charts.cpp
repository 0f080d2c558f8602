#include "views/report/charts.h"

#include <numeric>

#include <QtMath>

#include "model/core/integers.h"

namespace weft::report {
namespace {

constexpr TextStyle chartText{10};
constexpr TextStyle tickText{9, ink::muted};

template <class Items, class Text>
double widestOf(const Items& items, const Text& text, TextStyle style, double most) {
  double widest = 0;
  for (const auto& item : items)
    widest = std::max(widest, textWidth(std::invoke(text, item), style));
  return std::min(widest + 1, most);
}

/// Maps values to the range 0 to 1, between round numbers.
class Scale {
 public:
  Scale(double least, double most, bool isLogarithmic) : isLogarithmic_(isLogarithmic) {
    constexpr double wantedTicks = 6;
    if (isLogarithmic) {
      low_ = std::floor(std::log10(least));
      high_ = std::max(std::ceil(std::log10(most)), low_ + 1);
      step_ = std::ceil((high_ - low_) / (wantedTicks + 2));
      return;
    }
    low_ = std::min(least, 0.0);
    const double rough = (most > low_ ? most - low_ : 1) / wantedTicks;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    step_ = decade * (rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
    low_ = std::floor(low_ / step_) * step_;
    high_ = std::max(std::ceil(most / step_) * step_, low_ + step_);
  }

  [[nodiscard]] double share(double value) const {
    return ((isLogarithmic_ ? std::log10(value) : value) - low_) / (high_ - low_);
  }
  [[nodiscard]] std::vector<double> ticks() const {
    std::vector<double> all;
    for (int i = 0; low_ + i * step_ <= high_ + step_ / 100; ++i)
      all.push_back(isLogarithmic_ ? std::pow(10, low_ + i * step_) : low_ + i * step_);
    return all;
  }

 private:
  bool isLogarithmic_;
  double low_ = 0;
  double high_ = 1;
  double step_ = 1;
};

bool canPlot(double value, const Axis& axis) {
  return std::isfinite(value) && (!axis.isLogarithmic || value > 0);
}

Scale scaleOf(const std::vector<Series>& series, const Axis& axis,
              qreal (QPointF::*coordinate)() const) {
  std::vector<double> values;
  for (const Series& one : series) {
    for (const QPointF& point : one.points) {
      if (canPlot((point.*coordinate)(), axis)) values.push_back((point.*coordinate)());
    }
  }
  if (values.empty()) values.push_back(1);
  return {std::ranges::min(values), std::ranges::max(values), axis.isLogarithmic};
}

}  // namespace

Drawing barChart(const std::vector<Bar>& bars, double width) {
  constexpr double pitch = 22;
  Drawing chart{{width, pitch * countOf(bars)}};
  const double labels = widestOf(bars, &Bar::label, chartText, width * 0.36);
  const double room = width - labels - widestOf(bars, &Bar::text, chartText, width * 0.3) - 20;
  double most = 0;
  for (const Bar& bar : bars) most = std::max(most, bar.value);
  double y = pitch / 2;
  for (const Bar& bar : bars) {
    const double length = most > 0 ? std::max(1.0, room * bar.value / most) : 0;
    chart.label(bar.label, {0, y}, {chartText.size, ink::muted}, Align::Left, labels);
    chart.box({labels + 12, y - 7, length, 14}, bar.colour, 2);
    chart.label(bar.text, {labels + 19 + length, y}, chartText);
    y += pitch;
  }
  return chart;
}

Drawing stackedBarChart(const std::vector<Stack>& stacks, const std::vector<LegendEntry>& parts) {
  constexpr double pitch = 28;
  Drawing chart{{contentWidth, pitch * countOf(stacks)}};
  const double labels = widestOf(stacks, &Stack::label, chartText, contentWidth * 0.25);
  const double room = contentWidth - labels - widestOf(stacks, &Stack::text, chartText, 120) - 20;
  double most = 0;
  for (const Stack& stack : stacks)
    most = std::max(most, std::reduce(stack.values.begin(), stack.values.end()));
  double y = pitch / 2;
  for (const Stack& stack : stacks) {
    chart.label(stack.label, {0, y}, {chartText.size, ink::muted}, Align::Left, labels);
    double x = labels + 12;
    for (int part = 0; part < countOf(stack.values); ++part) {
      if (stack.values[part] <= 0) continue;
      const double length = room * stack.values[part] / most;
      chart.box({x, y - 10, length, 20}, parts.at(part).colour);
      x += length;
    }
    chart.label(stack.text, {x + 7, y}, chartText);
    y += pitch;
  }
  addLegend(chart, parts);
  return chart;
}

Drawing lineChart(const std::vector<Series>& series, const Axis& x, const Axis& y, double width) {
  const Scale across = scaleOf(series, x, &QPointF::x);
  const Scale up = scaleOf(series, y, &QPointF::y);
  const double left = widestOf(up.ticks(), y.text, tickText, 120) + 8;
  const QRectF plot(left, 26, width - left - 28, 170);
  const auto xOf = [&](double value) { return plot.left() + plot.width() * across.share(value); };
  const auto yOf = [&](double value) { return plot.bottom() - plot.height() * up.share(value); };
  Drawing chart{{width, plot.bottom() + 36}};
  chart.label(y.title, {0, 7}, tickText);
  chart.label(x.title, {plot.center().x(), plot.bottom() + 28}, tickText, Align::Centre);
  for (const double tick : up.ticks()) {
    chart.line({{plot.left(), yOf(tick)}, {plot.right(), yOf(tick)}}, ink::rule, 0.75);
    chart.label(y.text(tick), {left - 7, yOf(tick)}, tickText, Align::Right);
  }
  for (const double tick : across.ticks())
    chart.label(x.text(tick), {xOf(tick), plot.bottom() + 12}, tickText, Align::Centre);
  std::vector<LegendEntry> legend;
  for (const Series& one : series) {
    QList<QPointF> points;
    for (const QPointF& point : one.points) {
      if (canPlot(point.x(), x) && canPlot(point.y(), y))
        points << QPointF(xOf(point.x()), yOf(point.y()));
    }
    const Colour colour = one.colour.value_or(ink::series(static_cast<int>(&one - series.data())));
    if (!one.label.isEmpty()) legend.push_back({one.label, colour});
    if (points.size() == 1 || one.lineWidth == 0) {
      for (const QPointF& point : points)
        chart.box({point - QPointF(3, 3), QSizeF(6, 6)}, colour, 3);
    }
    if (one.lineWidth > 0) chart.line(points, colour, one.lineWidth);
  }
  if (legend.size() > 1) addLegend(chart, legend);
  return chart;
}

Drawing heatmapChart(const HeatGrid& grid) {
  const int columns = std::max(1, countOf(grid.columns));
  const int rows = std::max(1, countOf(grid.rows));
  const double left = widestOf(grid.rows, std::identity(), tickText, 120) + 8;
  const double across = std::min((contentWidth - left) / columns, 80.0);
  const double down = std::min(260.0 / rows, 20.0);
  const double gap = std::min({1.0, across / 8, down / 8});
  Drawing chart{{contentWidth, down * rows + 18}};
  for (int cell = 0; cell < countOf(grid.cells); ++cell) {
    const int row = cell / columns;
    if (grid.cells[cell])
      chart.box({left + cell % columns * across, row * down, across - gap, down - gap},
                ink::heat(*grid.cells[cell]));
  }
  const int rowStride = qCeil(14 / down);
  for (int row = 0; row < countOf(grid.rows); row += rowStride)
    chart.label(grid.rows[row], {left - 7, std::max(5.0, (row + 0.5) * down)}, tickText,
                Align::Right, left - 7);
  const double widest = widestOf(grid.columns, std::identity(), tickText, 120);
  const int columnStride = qCeil((widest + 10) / across);
  for (int column = 0; column < countOf(grid.columns); column += columnStride) {
    const double x = left + (column + 0.5) * across;
    if (x + widest / 2 <= contentWidth)
      chart.label(grid.columns[column], {x, down * rows + 9}, tickText, Align::Centre, widest);
  }
  addHeatScale(chart, grid.lowText, grid.highText);
  return chart;
}

void addLegend(Drawing& drawing, const std::vector<LegendEntry>& entries) {
  constexpr double pitch = 17;
  QPointF at(0, drawing.size.height() + 14);
  for (const LegendEntry& entry : entries) {
    const double words = std::min(textWidth(entry.label, tickText) + 1, 240.0);
    if (at.x() + words + 14 > drawing.size.width()) at = {0, at.y() + pitch};
    drawing.box({at.x(), at.y() - 4.5, 9, 9}, entry.colour, 2);
    drawing.label(entry.label, at + QPointF(14, 0), tickText, Align::Left, words);
    at.rx() += words + 30;
  }
  drawing.size.setHeight(at.y() + pitch / 2);
}

void addHeatScale(Drawing& drawing, const QString& lowText, const QString& highText) {
  constexpr int steps = 12;
  constexpr double stepWidth = 10;
  const double y = drawing.size.height() + 13;
  const double left = textWidth(lowText, tickText) + 7;
  drawing.label(lowText, {0, y}, tickText);
  for (int step = 0; step < steps; ++step)
    drawing.box({left + step * stepWidth, y - 4, stepWidth, 8}, ink::heat(step / (steps - 1.0)));
  drawing.label(highText, {left + steps * stepWidth + 7, y}, tickText);
  drawing.size.setHeight(y + 8);
}

}  // namespace weft::report
