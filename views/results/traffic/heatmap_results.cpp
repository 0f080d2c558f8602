#include <algorithm>
#include <set>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/physical/fabric/given_names.h"
#include "simengine/study/harm.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/traffic/harm_text.h"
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
  return nameOf(role) + '-' + QString::number(number);
}

QString heatmapTitle(const Evaluation& evaluation) {
  const Heatmap& map = evaluation.simulation->heatmap;
  return Tr::tr("%1 · %2 × %3")
      .arg(harmVerdict(evaluation), roleTitle(map.columnRole).toLower(),
           map.rowsAreNics ? Tr::tr("NICs") : roleTitle(map.rowRole).toLower());
}

/// The heatmap has cells, and there is a training job.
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
  QStringList nics;
  for (int i = 0; i < map.rows && map.rowsAreNics; i += down)
    nics << Tr::tr("NIC %1").arg(i * map.devicesPerRow + 1);
  HeatGrid grid{
      .columns = labels(map.columnRole, map.columns, across, map.devicesPerColumn),
      .rows = map.rowsAreNics ? nics : labels(map.rowRole, map.rows, down, map.devicesPerRow),
      .scaleTitle = quantityTitle(LinkQuantity::Harm)};
  grid.squares.resize(grid.columns.size() * grid.rows.size());
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Heatmap::Cell& cell = map.at(column, row);
      HeatGrid::Square& square = grid.squares[row / down * grid.columns.size() + column / across];
      if (cell.link < 0) continue;
      const double harm = harmOf(*evaluation.training(), cell.link);
      if (square.id < 0 || harm > square.heat) square = {cell.link, harm};
    }
  }
  grid.describe = [evaluation](const HeatGrid::Square& square) -> QString {
    if (square.id < 0) return {};
    return linkTitle(evaluation.inventory->fabric, square.id) + '\n' +
           explainQuantity(evaluation, square.id, LinkQuantity::Harm, square.heat);
  };
  return {.key = "heatmap", .title = heatmapTitle(evaluation), .content = std::move(grid)};
}

/// Serving has no job time to lose.
Chart busiestServingLinks(const Evaluation& evaluation) {
  constexpr int mostBars = 5;
  constexpr int mostInParallel = 16;
  const Fabric& fabric = evaluation.inventory->fabric;
  const LinkLoads& loads = evaluation.serving()->loads;
  Bars bars;
  for (const int index : hottestLinks(fabric, loads, mostBars * mostInParallel)) {
    const Link& link = fabric.links[index];
    const QString ends =
        fabric.deviceName(link.lower.device) + " ↔ " + fabric.deviceName(link.upper.device);
    if (countOf(bars) < mostBars && std::ranges::count(bars, ends, &Bar::title) == 0)
      bars.push_back({ends, Value::share(loads.utilisation(index))});
  }
  // Bars are drawn against the longest.
  if (!bars.empty()) bars.push_back({Tr::tr("A full link"), Value::share(1), Hue::PaleGrey});
  return {.key = "heatmap",
          .title = Tr::tr("Utilisation of the busiest links"),
          .content = std::move(bars)};
}

/// One of each pair of devices: the most harmful, and among equals the busiest.
Table worstLinksTable(const Fabric& fabric, const TrainingResult& training) {
  constexpr int mostRows = 5;
  const LinkLoads& loads = training.loads;
  Table table{.columns = {Tr::tr("From"), Tr::tr("To"), Tr::tr("Speed"), Tr::tr("Flows at once"),
                          Tr::tr("Utilisation"), quantityTitle(LinkQuantity::Harm)}};
  std::vector<int> links = hottestLinks(fabric, loads, countOf(fabric.links));
  std::ranges::stable_sort(links, std::greater(), [&](int link) { return harmOf(training, link); });
  std::set<std::pair<int, int>> shown;
  for (const int index : links) {
    if (countOf(shown) == mostRows) break;
    const Link& link = fabric.links[index];
    if (!shown.insert({link.lower.device, link.upper.device}).second) continue;
    table.add({fabric.deviceName(link.lower.device), fabric.deviceName(link.upper.device),
               Value::portRate(link.rate), Value::number(loads.mostFlows(index)),
               Value::share(loads.utilisation(index)), Value::share(harmOf(training, index))},
              index);
  }
  return table;
}

}  // namespace

Chart heatmapChart(const Evaluation& evaluation) {
  if (!evaluation.simulation || evaluation.simulation->heatmap.cells.empty())
    return {.key = "heatmap", .title = Tr::tr("Bottlenecks"), .content = HeatGrid()};
  if (evaluation.training() == nullptr)
    return evaluation.serving() != nullptr ? busiestServingLinks(evaluation) : Chart();
  return heatChart(evaluation, {.mostColumns = 32, .mostRows = 8, .label = shortTierLabel});
}

Section busyLinksSection(const Evaluation& evaluation) {
  constexpr GridLook onPaper{.mostColumns = 64, .mostRows = 32, .label = longTierLabel};
  Section section;
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) return section;
  section.add(Heading{Tr::tr("Where the network costs time")});
  const Heatmap& map = evaluation.simulation->heatmap;
  if (!map.cells.empty()) {
    Chart chart = heatChart(evaluation, onPaper);
    chart.caption =
        Tr::tr("%1. A square's colour is the share of the job's time that its worst link costs.")
            .arg(harmVerdict(evaluation));
    section.add(std::move(chart));
  }
  if (Table table = worstLinksTable(evaluation.inventory->fabric, *training); !table.rows.empty()) {
    section.add(std::move(table));
  } else {
    section.add(Paragraph{Tr::tr(
        "The job's transfers stay inside the servers, so no link of the network carries them.")});
  }
  return section;
}

}  // namespace weft
