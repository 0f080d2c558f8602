#pragma once

#include <optional>

#include "model/catalog/part.h"
#include "model/core/settings/fabric_settings.h"

/// The arithmetic of a Clos fabric, free of parts and designs. docs/sizing.md states the rules.
namespace weft {

/// Links of storage or the front end that end on the compute network's switches.
struct GuestLinks {
  int links = 0;
  BitRate rate;
};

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
  std::vector<GuestLinks> guests;  ///< that the top tier must take as well
  PortBank spinePorts;
  PortBank corePorts;
  std::optional<PortBank> fabricPorts;  ///< of a leaf whose uplinks have ports of their own
  int hostsPerServer = 1;               ///< the trays of a rack-scale system
  int spineMultiple = 1;
  std::optional<int> serversPerZone;
  bool spinesByRail = false;
  bool twoHallsShareSpines = false;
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

  int slices = 1;          ///< sets of leaves that share a rack-scale system too large for one
  int railGroups = 1;      ///< sets of a zone's spines that serve one rail each
  int serversPerLeaf = 0;  ///< as the setting would pin it

  [[nodiscard]] int halls() const { return podsPerHall > 0 ? (pods - 1) / podsPerHall + 1 : 1; }
  [[nodiscard]] int leaves() const { return pods * leavesPerPod; }
};

/// The plan of the plain rules, unless other numbers of servers and uplinks on a leaf keep the
/// ratio and avoid its waste. Throws InputError where the switch cannot carry the needs.
ClosPlan planClos(const ClosNeeds& needs);

/// By the plain rules, with `extraUplinks` more than the ratio asks of a leaf.
ClosPlan plainClos(const ClosNeeds& needs, int extraUplinks = 0);
/// The cages of a leaf's main bank that these links take, if no cage serves both directions.
int cagesOnLeaf(const ClosNeeds& needs, int downlinks, int uplinks);

/// The fewest spines that take the uplinks of `leaves` and divide a leaf's uplinks evenly.
std::optional<int> fewestSpines(const ClosNeeds& needs, int leaves, int uplinksPerLeaf);
/// The fewest cores over `zones` of the plan's zones.
std::optional<int> fewestCores(const ClosNeeds& needs, const ClosPlan& plan, int zones);

}  // namespace weft
