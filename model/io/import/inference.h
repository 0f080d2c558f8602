#pragma once

#include "model/catalog/catalog.h"
#include "model/io/readers/cable_plan.h"

namespace weft {

/// For links whose speed the file does not give.
struct GivenRates {
  std::optional<BitRate> server;
  std::optional<BitRate> uplink;  ///< between the switches of the compute network
};

/// Gives every device a role and a network, and every cable a network and a speed: from the file
/// where it says, else from names, else from the wiring. Each guess gets a remark.
void completePlan(CablePlan& plan, const Catalog& catalog, const GivenRates& given);

/// The server or switch that a file means by `model`, or null.
const Part* partForModel(const Catalog& catalog, const QString& model);

}  // namespace weft
