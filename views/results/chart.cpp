#include "views/results/chart.h"

#include <algorithm>

#include "model/core/overloaded.h"

namespace weft {

bool Chart::isEmpty() const {
  const auto hasNoPoints = [](const Series& series) { return series.points.empty(); };
  return std::visit(
      Overloaded{[&](const XyPlot& plot) { return std::ranges::all_of(plot.series, hasNoPoints); },
                 [](const HeatGrid& grid) { return grid.squares.empty(); },
                 [](const Timeline& timeline) { return timeline.intervals.empty(); },
                 [](const auto& list) { return list.empty(); }},
      content);
}

}  // namespace weft
