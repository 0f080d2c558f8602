#include <algorithm>
#include <set>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "views/results/traffic/link_results.h"

namespace weft {
namespace {

/// Neighbours share a square where there are more than this.
struct GridLook {
  int mostColumns = 0;
  int mostRows = 0;
  QString (*label)(Role role, int number) = nullptr;  ///< of a device without an imported name
};

QString shortTierLabel(Role role, int number) {
  switch (role) {
    case Role::Leaf:
      return Tr::tr("L%1").arg(number);
    case Role::Spine:
      return Tr::tr("S%1").arg(number);
    case Role::Core:
      return Tr::tr("C%1").arg(number);
    default:
      return QString::number(number);
  }
}

QString longTierLabel(Role role, int number) {
  return roleTitle(role) + ' ' + QString::number(number);
}

QString heatmapTitle(const Heatmap& map) {
  if (map.rowRole == Role::Core) return Tr::tr("Bottlenecks: spine × core");
  return map.rowRole == Role::Spine ? Tr::tr("Bottlenecks: leaf × spine")
                                    : Tr::tr("Bottlenecks: server × leaf");
}

double hottestIn(const Heatmap& map) {
  return std::ranges::max(map.cells, {}, &Heatmap::Cell::utilisation).utilisation;
}

/// The heatmap has cells.
Chart heatChart(const Evaluation& evaluation, const GridLook& look) {
  const Heatmap& map = evaluation.simulation->heatmap;
  const int across = ceilDiv(map.columns, look.mostColumns);
  const int down = ceilDiv(map.rows, look.mostRows);
  const auto labels = [&](Role role, int count, int stride, int devicesEach) {
    const QStringList given = givenNamesOfTier(evaluation.inventory->fabric, role);
    QStringList texts;
    for (int i = 0; i < count * devicesEach; i += stride * devicesEach)
      texts << given.value(i, look.label(role, i + 1));
    return texts;
  };
  HeatGrid grid{.columns = labels(map.columnRole, map.columns, across, map.devicesPerColumn),
                .rows = labels(map.rowRole, map.rows, down, map.devicesPerRow),
                .lowText = Tr::tr("Idle"),
                .highText = Tr::tr("Busy whenever the fabric is in use")};
  grid.squares.resize(grid.columns.size() * grid.rows.size());
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Heatmap::Cell& cell = map.at(column, row);
      HeatGrid::Square& square = grid.squares[row / down * grid.columns.size() + column / across];
      if (cell.link >= 0 && (square.id < 0 || cell.utilisation > square.heat))
        square = {cell.link, cell.utilisation};
    }
  }
  grid.describe = [evaluation](const HeatGrid::Square& square) -> QString {
    if (square.id < 0) return {};
    return linkTitle(evaluation.inventory->fabric, square.id) + '\n' +
           explainQuantity(evaluation, square.id, LinkQuantity::Utilisation, square.heat);
  };
  return {.key = "heatmap", .title = heatmapTitle(map), .content = std::move(grid)};
}

/// One of each pair of devices.
Table busiestLinksTable(const Fabric& fabric, const LinkLoads& loads) {
  constexpr int mostRows = 5;
  constexpr int mostInParallel = 16;
  Table table{.columns = {Tr::tr("Busiest links: from"), Tr::tr("To"), Tr::tr("Speed"),
                          Tr::tr("Flows at once"), Tr::tr("Utilisation")}};
  std::set<std::pair<int, int>> shown;
  for (const int index : hottestLinks(fabric, loads, mostInParallel * mostRows)) {
    const Link& link = fabric.links[index];
    if (countOf(shown) == mostRows || !shown.insert({link.lower.device, link.upper.device}).second)
      continue;
    table.add({fabric.deviceName(link.lower.device), fabric.deviceName(link.upper.device),
               Value::portRate(link.rate), Value::number(loads.mostFlows(index)),
               Value::share(loads.utilisation(index))},
              index);
  }
  return table;
}

}  // namespace

Chart heatmapChart(const Evaluation& evaluation) {
  if (!evaluation.simulation || evaluation.simulation->heatmap.cells.empty())
    return {.key = "heatmap", .title = Tr::tr("Bottlenecks"), .content = HeatGrid()};
  const Heatmap& map = evaluation.simulation->heatmap;
  return heatChart(evaluation,
                   {.mostColumns = map.columns, .mostRows = map.rows, .label = shortTierLabel});
}

Section busyLinksSection(const Evaluation& evaluation) {
  // Coarser than on screen, so that a square can still be seen.
  constexpr GridLook onPaper{.mostColumns = 64, .mostRows = 32, .label = longTierLabel};
  Section section;
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return section;
  section.add(Heading{Tr::tr("Where the network is busy")});
  const Heatmap& map = evaluation.simulation->heatmap;
  const bool hasUplinks = !map.cells.empty() && map.rowRole != Role::Leaf;
  if (hasUplinks && hottestIn(map) > 0) {
    Chart chart = heatChart(evaluation, onPaper);
    chart.caption =
        Tr::tr(
            "The uplinks of the busiest tier. The busiest is at %1; an even colour means that the "
            "load is well spread.")
            .arg(formatPercent(hottestIn(map)));
    section.add(std::move(chart));
  } else if (hasUplinks) {
    section.add(
        Paragraph{Tr::tr("The job's traffic stays under the leaves, so the links to the spines "
                         "carry none of it.")});
  }
  if (Table table = busiestLinksTable(evaluation.inventory->fabric, training->loads);
      !table.rows.empty()) {
    section.add(std::move(table));
  } else {
    section.add(Paragraph{Tr::tr(
        "The job's transfers stay inside the servers, so no link of the network carries them.")});
  }
  return section;
}

}  // namespace weft
