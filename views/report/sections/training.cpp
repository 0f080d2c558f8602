#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "model/io/import/given_names.h"
#include "views/report/report.h"
#include "views/results/training/training_results.h"

namespace weft::report {
namespace {

Drawing breakdownChart(const TrainingResult& training) {
  std::vector<Bar> bars;
  for (const StepShare& share : training.breakdown) {
    if (share.time <= Seconds()) continue;
    bars.push_back({stepPartTitle(share.part), share.time.value(),
                    formatDuration(share.time) + " · " + formatPercent(share.time / training.step),
                    share.part <= StepPart::Bubble || share.part == StepPart::Stragglers
                        ? 0x8592a6
                        : ink.accent});
  }
  return barChart(bars);
}

/// Coarser than on screen, so that a cell can still be seen on paper.
HeatGrid uplinkGrid(const Fabric& fabric, const Heatmap& map) {
  const int across = ceilDiv(map.columns, 64);
  const int down = ceilDiv(map.rows, 32);
  HeatGrid grid{.lowText = Tr::tr("Idle"),
                .highText = Tr::tr("Busy whenever the fabric is in use")};
  const auto labels = [&](Role role, int count, int stride, int devicesEach) {
    const QStringList given = givenNamesOfTier(fabric, role);
    QStringList texts;
    for (int i = 0; i < count * devicesEach; i += stride * devicesEach)
      texts << given.value(i, roleTitle(role) + ' ' + QString::number(i + 1));
    return texts;
  };
  grid.columns = labels(map.columnRole, map.columns, across, map.devicesPerColumn);
  grid.rows = labels(map.rowRole, map.rows, down, map.devicesPerRow);
  grid.cells.resize(grid.columns.size() * grid.rows.size());
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      if (map.at(column, row).link < 0) continue;
      auto& cell = grid.cells[row / down * grid.columns.size() + column / across];
      cell = std::max<double>(cell.value_or(0), map.at(column, row).utilisation);
    }
  }
  return grid;
}

void addBusiestLinks(Section& section, const Fabric& fabric, const LinkLoads& loads) {
  Table table{"llrrr",
              {Tr::tr("Busiest links: from"), Tr::tr("To"), Tr::tr("Speed"),
               Tr::tr("Flows at once"), Tr::tr("Utilisation")}};
  constexpr int mostRows = 5;
  std::set<std::pair<int, int>> shown;
  for (const int index : hottestLinks(fabric, loads, 16 * mostRows)) {
    const Link& link = fabric.links[index];
    if (countOf(shown) == mostRows || !shown.insert({link.lower.device, link.upper.device}).second)
      continue;
    table.add({fabric.deviceName(link.lower.device), fabric.deviceName(link.upper.device),
               formatPortRate(link.rate), formatNumber(loads.mostFlows(index)),
               formatPercent(loads.utilisation(index))});
  }
  if (table.rows.empty()) {
    section.add(Paragraph{Tr::tr(
        "The job's transfers stay inside the servers, so no link of the network carries them.")});
  } else {
    section.add(std::move(table));
  }
}

void writeTraining(const Source& source, Section& section) {
  if (!trains(source.settings())) return;
  const Evaluation& evaluation = source.evaluation();
  const TrainingResult* training = evaluation.training();
  if (training == nullptr) {
    for (const Finding& finding : evaluation.simulation->findings)
      section.add(Paragraph{finding.message()});
    return;
  }
  section.add(
      Paragraph{Tr::tr("The job is predicted to finish in %1. One step takes %2, in which the GPUs "
                       "reach %3 of their peak "
                       "arithmetic (MFU) and wait on transfers for %4 of the time.")
                    .arg(formatDuration(training->completion), formatDuration(training->step),
                         formatPercent(training->mfu), formatPercent(training->waitingShare()))});
  section.add(figureTable(Tr::tr("The job"), jobFigures(evaluation, source.settings())));
  section.add(figureTable(Tr::tr("The whole run"), runFigures(*training)));
  section.add(Heading{Tr::tr("Where a step goes")});
  section.add(Paragraph{training->verdict()});
  section.add(Picture{
      "step",
      Tr::tr("The parts of one step. Blue parts are transfers that computing does not hide."),
      breakdownChart(*training)});
  section.add(Heading{Tr::tr("Where the network is busy")});
  if (const Heatmap& map = evaluation.simulation->heatmap;
      !map.cells.empty() && map.rowRole != Role::Leaf) {
    const float busiest = std::ranges::max(map.cells, {}, &Heatmap::Cell::utilisation).utilisation;
    const QString caption = Tr::tr(
        "The uplinks of the busiest tier. The busiest is at %1; an even colour means that the "
        "load is well spread.");
    if (busiest > 0) {
      section.add(Picture{"heatmap", caption.arg(formatPercent(busiest)),
                          heatmapChart(uplinkGrid(source.inventory().fabric, map))});
    } else {
      section.add(
          Paragraph{Tr::tr("The job's traffic stays under the leaves, so the links to the spines "
                           "carry none of it.")});
    }
  }
  addBusiestLinks(section, source.inventory().fabric, training->loads);
}

const ReportSection trainingSection({"training", QT_TRANSLATE_NOOP("Weft", "Job completion time"),
                                     500, writeTraining});

}  // namespace
}  // namespace weft::report
