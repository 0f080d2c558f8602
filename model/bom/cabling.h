#pragma once

#include "model/facility/facility.h"

namespace weft {

/// One transceiver or cable to buy.
struct MediaItem {
  const Part* part = nullptr;
  int link = 0;   ///< the first link that it carries
  Port port;      ///< the cage that it plugs into; the wide end of a splitter
  Metres length;  ///< zero for a transceiver
};

struct Cabling {
  std::vector<MediaItem> items;
  std::vector<int> linksWithoutMedia;  ///< nothing in the catalog fits and reaches
};

/// Chooses for each link the cheapest media that fit its cages and reach. A cage takes one module
/// or cable end however many links it carries, so links that share cages are decided together.
Cabling chooseCabling(const Fabric& fabric, const Facility& facility, const Settings& settings);

/// With the price of its length; empty when the part has no price.
std::optional<Money> unitPrice(const Part& part, Metres length);

}  // namespace weft
