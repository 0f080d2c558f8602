#pragma once

#include "model/sizing/clos.h"
#include "model/sizing/draft.h"

namespace weft {

/// The parts and counts of the compute network, before they become groups. In `needs` and `plan`
/// a rack-scale system is one server.
struct ComputeFabric {
  const Part* leaf = nullptr;
  const Part* spine = nullptr;
  const Part* core = nullptr;
  int planes = 1;
  int fabrics = 1;  ///< the planes, times the rails if those are not joined
  ClosNeeds needs;
  ClosPlan plan;
  Watts drawPerServer;  ///< with its share of the networks; known only where rooms have a limit
  bool hasCoreRoom = true;
};

/// Throws InputError where the requirements cannot be built.
ComputeFabric planComputeFabric(const Draft& draft);

/// Adds the fabric managers, and links them where the compute switches have ports left.
void attachFabricManagers(Draft& draft, const ComputeFabric& fabric);

}  // namespace weft
