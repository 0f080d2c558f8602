#include "model/sizing/sizing.h"

#include "model/settings/fabric_settings.h"
#include "model/sizing/compute_network.h"
#include "model/sizing/out_of_band.h"

namespace weft {

Design sizeDesign(const Settings& requirements, Catalog& catalog) {
  Design design{.isSized = true};
  addComputeNetwork(design, requirements, catalog);
  if (std::ranges::count(requirements.get(setting::networks), Network::OutOfBand) > 0) {
    addOutOfBandNetwork(design, catalog);
  }
  return design;
}

}  // namespace weft
