#pragma once

#include "model/fabric/fabric.h"
#include "simengine/collectives/link_loads.h"

namespace weft {

/// The hottest link between each leaf and each spine of the compute network. In a very large
/// fabric, neighbours share a column or a row.
struct Heatmap {
  struct Cell {
    int link = -1;  ///< -1 where nothing joins the two
    float utilisation = 0;
  };

  int columns = 0;
  int rows = 0;
  int leavesPerColumn = 1;
  int spinesPerRow = 1;
  std::vector<Cell> cells;

  [[nodiscard]] const Cell& at(int column, int row) const { return cells[row * columns + column]; }
};

Heatmap leafSpineHeatmap(const Fabric& fabric, const LinkLoads& loads);

/// The `count` most utilised links that carry anything, hottest first.
std::vector<int> hottestLinks(const Fabric& fabric, const LinkLoads& loads, int count);

}  // namespace weft
