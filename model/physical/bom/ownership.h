#pragma once

#include <map>

#include "model/physical/bom/bom.h"

namespace weft {

/// Where the power goes, and what the design costs over its life. Servers are taken at their
/// maximum draw all year, as training runs them.
struct Ownership {
  Watts itLoad;  ///< all of it becomes heat, so it is the cooling load too
  Watts optics;  ///< modules and active cables
  Watts facilityLoad;
  Watts serverLoad;  ///< with the next two, it adds up to `itLoad`
  Watts storageLoad;
  std::map<Network, Watts> networkLoads;  ///< of those that draw any
  double pue = 1;
  int years = 0;
  Joules energyPerYear;
  Money energyCostPerYear;
  Money purchase;                ///< the bill's cost
  std::optional<Money> servers;  ///< with storage nodes; empty if one has no price
  Money supportRenewals;         ///< for the years that the bill does not cover

  [[nodiscard]] double coolingTons() const;
  [[nodiscard]] Money energyCost() const { return energyCostPerYear * years; }
  [[nodiscard]] Money totalWithoutServers() const {
    return purchase + supportRenewals + energyCost();
  }
};

Ownership ownershipOf(const Bom& bom, const Settings& settings);

}  // namespace weft
