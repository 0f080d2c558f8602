#pragma once

#include <optional>

#include "model/catalog/part.h"
#include "model/settings/fabric_settings.h"

/// The arithmetic of a Clos fabric, free of parts and designs. docs/sizing.md states the rules.
namespace weft {

struct ClosNeeds {
  int servers = 0;
  int linksPerServer = 0;
  Wiring wiring = Wiring::Rail;
  PortBank switchPorts;
  BitRate downRate;
  BitRate upRate;
  double oversubscription = 1;
  double coreOversubscription = 1;
  std::optional<int> serversPerLeaf;
  std::optional<int> spines;
};

struct ClosPlan {
  int serversPerPod = 0;
  int leavesPerPod = 0;
  int pods = 0;
  int uplinksPerLeaf = 0;  ///< to the spines, or to the other leaf of a pair
  int spines = 0;
  int podsPerZone = 0;  ///< zero in two tiers
  int spinesPerZone = 0;
  int uplinksPerSpine = 0;
  int cores = 0;

  [[nodiscard]] int leaves() const { return pods * leavesPerPod; }
};

/// Throws InputError where the switch cannot carry the needs.
ClosPlan planClos(const ClosNeeds& needs);

}  // namespace weft
