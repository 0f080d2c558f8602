#pragma once

#include "model/physical/bom/bom.h"

namespace weft {

struct PowerShare {
  QString title;
  Watts power;
};

/// Where the power goes, and what the design costs over its life. Servers are taken at their
/// maximum draw all year, as training runs them.
struct Ownership {
  Watts itLoad;  ///< all of it becomes heat, so it is the cooling load too
  Watts optics;  ///< modules and active cables
  Watts facilityLoad;
  std::vector<PowerShare> byNetwork;  ///< servers and storage nodes apart; they add up to `itLoad`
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

/// A figure with its title and what it rests on.
struct OwnershipRow {
  QString title;
  QString figure;
  QString note;
};

std::vector<OwnershipRow> powerRows(const Ownership& ownership);
std::vector<OwnershipRow> costRows(const Ownership& ownership, const Bom& bom);

}  // namespace weft
