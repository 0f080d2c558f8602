#pragma once

#include <optional>

#include "model/catalog/part.h"
#include "model/core/settings/fabric_settings.h"

/// The arithmetic of a Clos fabric, free of parts and designs. docs/sizing.md states the rules.
namespace weft {

/// Of one fabric: one plane, or with rail-only wiring one rail of a plane.
struct ClosNeeds {
  int servers = 0;       ///< after growth
  int serversToday = 0;  ///< they decide whether rails share a leaf
  int linksPerServer = 0;
  int rails = 0;  ///< divides `linksPerServer`
  Wiring wiring = Wiring::Rail;
  PortBank switchPorts;
  BitRate downRate;
  BitRate upRate;
  double oversubscription = 1;
  double coreOversubscription = 1;
  std::optional<int> serversPerLeaf;
  std::optional<int> railsPerLeaf;
  std::optional<int> spines;
  std::optional<int> tiers;
  int serversPerRack = 0;  ///< beside a leaf pair
  std::optional<int> serversPerHall;
  std::optional<int> halls;
  int storageLinks = 0;  ///< that the top tier must take as well
  BitRate storageRate;
};

struct ClosPlan {
  int serversPerPod = 0;
  int leavesPerPod = 0;
  int pods = 0;
  int downlinksPerLeaf = 0;  ///< of a full pod
  int uplinksPerLeaf = 0;    ///< to the spines, or to the other leaf of a pair
  int spines = 0;
  int podsPerZone = 0;  ///< zero in two tiers
  int spinesPerZone = 0;
  int uplinksPerSpine = 0;
  int cores = 0;
  int podsPerHall = 0;  ///< zero in one room

  [[nodiscard]] int leaves() const { return pods * leavesPerPod; }
};

/// Throws InputError where the switch cannot carry the needs.
ClosPlan planClos(const ClosNeeds& needs);

/// The fewest spines that take the uplinks of `leaves` and divide a leaf's uplinks evenly.
std::optional<int> fewestSpines(const ClosNeeds& needs, int leaves, int uplinksPerLeaf);
/// The fewest cores over `zones` of the plan's zones.
std::optional<int> fewestCores(const ClosNeeds& needs, const ClosPlan& plan, int zones);

}  // namespace weft
