#include "views/report/design_pictures.h"

#include "model/core/tr.h"
#include "views/diagram/diagram.h"
#include "views/report/report.h"

namespace weft::report {

Picture designPicture(const Source& source) {
  constexpr double height = 440;
  return {firstFigure, Tr::tr("The design at a glance."),
          drawingOf(
              diagramOf(source.scenario(), source.evaluation(), {.size = {contentWidth, height}}))};
}

Picture networkPicture(const Source& source, Network network) {
  constexpr double height = 360;
  DiagramOptions options{
      .size = {contentWidth, height},
      .hidden = {Network::Compute, Network::Storage, Network::Frontend, Network::OutOfBand},
      .showsHarm = false};
  options.hidden.erase(network);
  return {
      nameOf(network), Tr::tr("%1 network").arg(networkTitle(network)),
      drawingOf(diagramOf(source.scenario(), source.study().counted(source.cancel()), options))};
}

}  // namespace weft::report
