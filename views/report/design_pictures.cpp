#include "views/report/design_pictures.h"

#include "model/core/tr.h"
#include "views/diagram/diagram.h"
#include "views/report/report.h"
#include "views/results/purchasing/bill_results.h"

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

Chart costChartOnPaper(const Bom& bom, int mostBars) {
  Chart chart = costChart(bom, mostBars);
  chart.caption = Tr::tr(
      "Where the money goes. Switches, optics and cables are those of the compute network. Spares, "
      "licences and services are counted apart, for all networks.");
  return chart;
}

}  // namespace weft::report
