#pragma once

#include "model/physical/fabric/fabric.h"
#include "simengine/network/link_loads.h"

namespace weft {

/// The hottest link between each leaf and each spine of the compute network. It shows spines and
/// cores where those links are hotter, and servers and leaves where there are no spines. In a very
/// large fabric, neighbours share a column or a row.
struct Heatmap {
  struct Cell {
    int link = -1;  ///< -1 where nothing joins the two
    float utilisation = 0;
  };

  int columns = 0;
  int rows = 0;
  Role columnRole = Role::Leaf;
  Role rowRole = Role::Spine;
  bool rowsAreNics = false;  ///< of the servers, so that a rail is a row
  int devicesPerColumn = 1;
  int devicesPerRow = 1;
  std::vector<Cell> cells;

  [[nodiscard]] const Cell& at(int column, int row) const { return cells[row * columns + column]; }
};

Heatmap bottleneckHeatmap(const Fabric& fabric, const LinkLoads& loads);

/// The `count` most utilised links that carry anything, hottest first.
std::vector<int> hottestLinks(const Fabric& fabric, const LinkLoads& loads, int count);

}  // namespace weft
