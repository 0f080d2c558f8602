#pragma once

#include <functional>
#include <optional>

#include "views/drawing/drawing.h"

/// Ready-made figures, each as wide as the report's text.
namespace weft::report {

inline constexpr double contentWidth = 660;

using NumberText = std::function<QString(double)>;

struct Bar {
  QString label;
  double value = 0;
  QString text;  ///< the value as people read it
  Colour colour = ink::accent;
};
Drawing barChart(const std::vector<Bar>& bars, double width = contentWidth);

struct Stack {
  QString label;
  std::vector<double> values;  ///< one for each part
  QString text;
};
struct LegendEntry {
  QString label;
  Colour colour = ink::accent;
};
Drawing stackedBarChart(const std::vector<Stack>& stacks, const std::vector<LegendEntry>& parts);

struct Axis {
  QString title;
  NumberText text;
  bool isLogarithmic = false;  ///< a linear axis starts at zero
};
struct Series {
  QString label;  ///< one without is left out of the legend
  QList<QPointF> points;
  std::optional<Colour> colour;  ///< by default the next of ink::series()
  double lineWidth = 1.75;       ///< zero for dots
};
Drawing lineChart(const std::vector<Series>& series, const Axis& x, const Axis& y,
                  double width = contentWidth);

struct HeatGrid {
  QStringList columns;
  QStringList rows;
  std::vector<std::optional<double>> cells;  ///< row by row, from 0 to 1; empty where nothing is
  QString lowText;
  QString highText;
};
Drawing heatmapChart(const HeatGrid& grid);

/// These add a key below what the drawing holds, and make it taller.
void addLegend(Drawing& drawing, const std::vector<LegendEntry>& entries);
void addHeatScale(Drawing& drawing, const QString& lowText, const QString& highText);

}  // namespace weft::report
