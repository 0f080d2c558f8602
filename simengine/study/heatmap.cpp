#include "simengine/study/heatmap.h"

#include <algorithm>
#include <span>

#include "model/core/integers.h"
#include "simengine/study/harm.h"

namespace weft {

namespace {

int mostNicsOfAServer(const Fabric& fabric) {
  int most = 1;
  for (const Group& group : fabric.design.groups) {
    if (group.role == Role::Server)
      most = std::max(most, fabric.catalog.at(group.part).server->nics);
  }
  return most;
}

Heatmap heatmapBetween(Role columnRole, Role rowRole, const Fabric& fabric, const LinkLoads& loads,
                       std::span<const float> lost = {}) {
  // A spine meets few of the cores, so that map is sparse and needs wider cells to be seen.
  const int mostColumns = rowRole == Role::Core ? 64 : 256;
  constexpr int mostRows = 128;
  int across = 0;
  int down = 0;
  std::vector<int> number(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.network == Network::Compute && device.role == columnRole) number[i] = across++;
    if (device.network == Network::Compute && device.role == rowRole) number[i] = down++;
  }
  if (across == 0 || down == 0) return {};
  const bool rowsAreNics = columnRole == Role::Server && !lost.empty();
  if (rowsAreNics) down = mostNicsOfAServer(fabric);

  Heatmap map{.columnRole = columnRole,
              .rowRole = rowRole,
              .rowsAreNics = rowsAreNics,
              .devicesPerColumn = ceilDiv(across, mostColumns),
              .devicesPerRow = ceilDiv(down, mostRows)};
  map.columns = ceilDiv(across, map.devicesPerColumn);
  map.rows = ceilDiv(down, map.devicesPerRow);
  map.cells.resize(map.columns * map.rows);
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    int lower = link.lower.device;
    int upper = link.upper.device;
    if (fabric.devices[lower].role == rowRole) std::swap(lower, upper);
    if (link.network != Network::Compute || fabric.devices[lower].role != columnRole ||
        fabric.devices[upper].role != rowRole)
      continue;
    const int row =
        rowsAreNics ? fabric.nicOf(lower == link.lower.device ? link.lower : link.upper, link.rate)
                    : number[upper];
    Heatmap::Cell& cell =
        map.cells[row / map.devicesPerRow * map.columns + number[lower] / map.devicesPerColumn];
    const auto utilisation = static_cast<float>(loads.utilisation(i));
    const auto rankOf = [&](int index) {
      return std::pair(lost.empty() ? 0 : lost[index], loads.utilisation(index));
    };
    if (cell.link < 0 || rankOf(i) > rankOf(cell.link)) cell.link = i;
    cell.utilisation = std::max(cell.utilisation, utilisation);
  }
  return map;
}

}  // namespace

Heatmap bottleneckHeatmap(const Fabric& fabric, const LinkLoads& loads) {
  Heatmap map = heatmapBetween(Role::Leaf, Role::Spine, fabric, loads);
  if (map.cells.empty()) return heatmapBetween(Role::Server, Role::Leaf, fabric, loads);
  Heatmap above = heatmapBetween(Role::Spine, Role::Core, fabric, loads);
  const auto hottest = [](const Heatmap& tier) {
    return tier.cells.empty()
               ? 0
               : std::ranges::max(tier.cells, {}, &Heatmap::Cell::utilisation).utilisation;
  };
  // A tie goes to the leaves, so that the picture does not flip on rounding.
  return hottest(above) > hottest(map) * 1.01F ? above : map;
}

Heatmap harmHeatmap(const Fabric& fabric, const LinkLoads& loads, const TrainingResult& training) {
  constexpr double rounding = 1e-4;
  const std::vector<float>& lost = training.lostOnLink;
  const auto worst = static_cast<int>(std::ranges::max_element(lost) - lost.begin());
  if (lost.empty() || harmOf(training, worst) < rounding) return bottleneckHeatmap(fabric, loads);
  const Link& link = fabric.links[worst];
  Role lower = fabric.devices[link.lower.device].role;
  Role upper = fabric.devices[link.upper.device].role;
  if (upper == Role::Server || lower == Role::Core || (lower == Role::Spine && upper == Role::Leaf))
    std::swap(lower, upper);
  Heatmap map = heatmapBetween(lower, upper, fabric, loads, lost);
  return map.cells.empty() ? bottleneckHeatmap(fabric, loads) : map;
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
