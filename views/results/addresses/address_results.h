#pragma once

#include <limits>

#include "model/io/writers/names.h"
#include "model/physical/addresses/fabric_addresses.h"
#include "views/results/table.h"

namespace weft {

/// The fabric's address plan as tables, each of at most `most` rows.
class AddressListing {
 public:
  static constexpr int all = std::numeric_limits<int>::max();

  /// The inventory must outlive it. Throws InputError.
  AddressListing(const Scenario& scenario, const Inventory& inventory);

  [[nodiscard]] const FabricAddresses& plan() const { return plan_; }
  /// How the plan is made, and what it leaves out.
  [[nodiscard]] QStringList notes() const;

  [[nodiscard]] Table subnets() const;
  /// The loopbacks and AS numbers of each group of switches.
  [[nodiscard]] Table tiers() const;
  [[nodiscard]] Table switches(int most = all) const;
  [[nodiscard]] Table hosts(int most = all) const;
  [[nodiscard]] Table links(int most = all) const;

 private:
  const Fabric& fabric_;
  FabricAddresses plan_;
  Names names_;
};

}  // namespace weft
