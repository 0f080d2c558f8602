#include "simengine/study/heatmap.h"

#include <algorithm>

#include "model/base/integers.h"

namespace weft {

Heatmap leafSpineHeatmap(const Fabric& fabric, const LinkLoads& loads) {
  constexpr int mostColumns = 256;
  constexpr int mostRows = 128;
  int leaves = 0;
  int spines = 0;
  std::vector<int> number(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.network == Network::Compute && device.role == Role::Leaf) number[i] = leaves++;
    if (device.network == Network::Compute && device.role == Role::Spine) number[i] = spines++;
  }
  if (leaves == 0 || spines == 0) return {};

  Heatmap map{.leavesPerColumn = ceilDiv(leaves, mostColumns),
              .spinesPerRow = ceilDiv(spines, mostRows)};
  map.columns = ceilDiv(leaves, map.leavesPerColumn);
  map.rows = ceilDiv(spines, map.spinesPerRow);
  map.cells.resize(map.columns * map.rows);
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    int leaf = link.lower.device;
    int spine = link.upper.device;
    if (fabric.devices[leaf].role == Role::Spine) std::swap(leaf, spine);
    if (link.network != Network::Compute || fabric.devices[leaf].role != Role::Leaf ||
        fabric.devices[spine].role != Role::Spine)
      continue;
    Heatmap::Cell& cell = map.cells[number[spine] / map.spinesPerRow * map.columns +
                                    number[leaf] / map.leavesPerColumn];
    const auto utilisation = static_cast<float>(loads.utilisation(i));
    if (cell.link < 0 || utilisation > cell.utilisation) cell = {i, utilisation};
  }
  return map;
}

std::vector<int> hottestLinks(const Fabric& fabric, const LinkLoads& loads, int count) {
  std::vector<int> links;
  for (int i = 0; i < countOf(fabric.links); ++i) {
    if (loads.utilisation(i) > 0) links.push_back(i);
  }
  const auto last = links.begin() + std::min(count, countOf(links));
  std::ranges::partial_sort(links, last, {},
                            [&](int link) { return std::pair(-loads.utilisation(link), link); });
  links.erase(last, links.end());
  return links;
}

}  // namespace weft
