#include "views/report/design_pictures.h"

#include <algorithm>
#include <map>

#include "model/core/tr.h"
#include "views/diagram/diagram.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

/// Drawn a little larger than the page, since print can be finer than a screen.
constexpr double drawnWidth = 780;

Drawing asWideAsText(const Diagram& diagram) {
  const double scale = contentWidth / diagram.size.width();
  Drawing fitted{diagram.size * scale};
  fitted.place(drawingOf(diagram), {}, scale);
  return fitted;
}

}  // namespace

Picture designPicture(const Source& source) {
  constexpr double height = 520;
  return {firstFigure, Tr::tr("The design at a glance."),
          asWideAsText(
              diagramOf(source.scenario(), source.evaluation(), {.size = {drawnWidth, height}}))};
}

Picture networkPicture(const Source& source, Network network) {
  constexpr double height = 400;
  DiagramOptions options{
      .size = {drawnWidth, height},
      .hidden = {Network::Compute, Network::Storage, Network::Frontend, Network::OutOfBand},
      .showsHarm = false};
  options.hidden.erase(network);
  return {
      nameOf(network), Tr::tr("%1 network").arg(networkTitle(network)),
      asWideAsText(diagramOf(source.scenario(), source.study().counted(source.cancel()), options))};
}

Bars costByNetwork(const Bom& bom) {
  std::map<std::optional<Network>, Money> costs;
  for (const BomLine& line : bom.lines) {
    if (line.billing != Billing::Billed || !line.unitPrice) continue;
    std::optional<Network> network;
    if (line.belongsToNetwork()) network = line.network;
    costs.try_emplace(network, 0, bom.cost.currency()).first->second += line.total().value();
  }
  Bars bars;
  for (const auto& [network, cost] : costs) {
    bars.push_back(
        {network ? Tr::tr("%1 network").arg(networkTitle(*network)) : Tr::tr("Racks and services"),
         cost});
  }
  std::ranges::sort(bars, std::greater(), [](const Bar& bar) { return bar.value.number(); });
  return bars;
}

Chart costChartOnPaper(const Bom& bom) {
  Chart chart{
      .key = "cost", .title = Tr::tr("Where the money goes"), .content = costByNetwork(bom)};
  chart.caption = Tr::tr(
      "Where the money goes. Each network counts with its optics, cables, spares and support.");
  return chart;
}

}  // namespace weft::report
