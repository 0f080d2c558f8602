#include "views/report/documents/further_figures.h"

#include <cmath>

#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/charts/chart_painter.h"
#include "views/diagram/diagram.h"
#include "views/report/design_pictures.h"
#include "views/report/recommendation.h"
#include "views/report/report.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/trade_off.h"

namespace weft::report {
namespace {

Picture closerView(const Source& source, double magnification) {
  const DiagramOptions options{.size = {900, 440},
                               .hidden = {Network::Storage, Network::Frontend, Network::OutOfBand},
                               .showsHarm = false,
                               .magnification = magnification};
  return {
      {},
      Tr::tr("A closer view of the compute network."),
      drawingOf(diagramOf(source.scenario(), source.study().counted(source.cancel()), options))};
}

/// One for each tier above the leaves, if a tier has too many devices to name them all.
void addCloserViews(std::vector<FurtherFigure>& figures, const Counts& counts) {
  constexpr int mostHostsNamed = 32;
  constexpr int mostSwitchesNamed = 16;
  if (counts.hosts <= mostHostsNamed &&
      std::max({counts.leaves, counts.spines, counts.cores}) <= mostSwitchesNamed)
    return;
  const int views = counts.cores > 0 ? 2 : 1;
  // A pod's zones take about as much room as its hosts.
  const double closest = std::max(2.0, 0.5 * counts.hosts / mostHostsNamed);
  for (int depth = 1; depth <= views; ++depth) {
    figures.push_back({"compute-detail-" + QString::number(depth),
                       [times = std::pow(closest, 1.0 * depth / views)](const Source& source) {
                         return closerView(source, times);
                       }});
  }
}

Picture scorePicture(const Source& source) {
  return pictureOf(scoreChart(*acceptanceOf(source.study(), source.cancel()), source.settings()),
                   contentWidth);
}

Picture comparisonPicture(const Source& source) {
  Chart chart = comparisonBars(*source.comparison()).front();
  chart.caption.clear();
  return pictureOf(chart, contentWidth);
}

}  // namespace

std::vector<FurtherFigure> furtherFigures(const Source& source) {
  const Inventory& inventory = source.inventory();
  const auto holds = [&](ReportPart part) { return !leavesOut(source.settings(), part); };
  std::vector<FurtherFigure> figures;
  if (holds(ReportPart::Networks)) {
    for (const Network network : {Network::Storage, Network::Frontend, Network::OutOfBand}) {
      if (std::ranges::count(inventory.fabric.links, network, &Link::network) > 0)
        figures.push_back({nameOf(network),
                           [network](const Source& own) { return networkPicture(own, network); }});
    }
    addCloserViews(figures, inventory.counts);
  }
  if (holds(ReportPart::Acceptance) && inventory.counts.gpus > 0)
    figures.push_back({"acceptance", scorePicture});
  if (showsOptions(source)) figures.push_back({"comparison", comparisonPicture});
  return figures;
}

}  // namespace weft::report
