#include "views/report/design_pictures.h"

#include "model/core/tr.h"
#include "views/report/network_diagram.h"
#include "views/report/report.h"

namespace weft::report {

Picture designPicture(const Source& source) {
  return networkPicture(source, Network::Compute);
}

Picture networkPicture(const Source& source, Network network) {
  const NetworkView view(source.inventory().fabric, network);
  return {nameOf(network), Tr::tr("%1 network").arg(networkTitle(network)),
          view.links().empty() ? Drawing() : view.diagram()};
}

}  // namespace weft::report
