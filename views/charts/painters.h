#pragma once

#include <algorithm>
#include <functional>

#include "views/charts/chart_painter.h"

/// What the painter does for each kind of chart, and what those share.
namespace weft::charts {

DrawnChart draw(const XyPlot& plot, const ChartFrame& frame);
DrawnChart draw(const Bars& bars, const ChartFrame& frame);
DrawnChart draw(const Stacks& stacks, const ChartFrame& frame);
DrawnChart draw(const HeatGrid& grid, const ChartFrame& frame);
DrawnChart draw(const Timeline& timeline, const ChartFrame& frame);

inline TextStyle strongText(const ChartFrame& frame) {
  return {frame.textSize, frame.palette->text};
}
inline TextStyle quietText(const ChartFrame& frame) {
  return {frame.textSize - (frame.height ? 0 : 1), frame.palette->muted};
}

template <class Items, class Text>
double widestOf(const Items& items, const Text& text, TextStyle style, double most) {
  double widest = 0;
  for (const auto& item : items)
    widest = std::max(widest, textWidth(std::invoke(text, item), style));
  return std::min(widest + 1, most);
}

/// What addLegend() would add to a drawing of the frame's width.
double legendHeight(const std::vector<LegendEntry>& entries, const ChartFrame& frame);

}  // namespace weft::charts
