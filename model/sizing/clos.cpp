#include "model/sizing/clos.h"

#include <cmath>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"

namespace weft {
namespace {

/// Tolerates the rounding in a ratio such as 64 / (4/3).
int linksFor(double links) {
  return std::max(1, static_cast<int>(std::ceil(links - 1e-9)));
}

int uplinksFor(const ClosNeeds& needs, int downlinks) {
  const double links = downlinks * (needs.downRate / needs.upRate) / needs.oversubscription;
  if (!needs.fabricPorts) return linksFor(links);
  // Cells take more bandwidth than their packets, which is why such a leaf has more fabric ports.
  return linksFor(links * needs.fabricPorts->ports(needs.upRate) /
                  std::max(1, needs.switchPorts.ports(needs.upRate)));
}

bool fitsOnLeaf(const ClosNeeds& needs, int downlinks, int uplinks) {
  const PortBank& bank = needs.switchPorts;
  if (needs.fabricPorts) {
    return downlinks <= bank.ports(needs.downRate) &&
           uplinks <= needs.fabricPorts->ports(needs.upRate);
  }
  if (needs.downRate == needs.upRate) return downlinks + uplinks <= bank.ports(needs.downRate);
  return cagesOnLeaf(needs, downlinks, uplinks) <= bank.cages;
}

/// Into how many equal sets of trays a rack must be cut so that each fits on its leaves.
int slicesFor(const ClosNeeds& needs, int linksEach) {
  for (int slices = 1; slices <= needs.hostsPerServer; ++slices) {
    const int links = linksEach / slices;
    if (needs.hostsPerServer % slices == 0 && fitsOnLeaf(needs, links, uplinksFor(needs, links)))
      return slices;
  }
  return 1;
}

/// Half the ports face down, unless oversubscription frees enough of them to save whole pods.
int chooseServersPerLeaf(const ClosNeeds& needs, int linksEach) {
  const int ports = needs.switchPorts.ports(needs.downRate);
  const auto fits = [&](int servers) {
    return fitsOnLeaf(needs, servers * linksEach, uplinksFor(needs, servers * linksEach));
  };
  if (const auto pinned = needs.serversPerLeaf) {
    const bool isOnlyLeaf =
        needs.servers <= *pinned && needs.servers * needs.linksPerServer <= ports;
    if (fits(*pinned) || isOnlyLeaf) return *pinned;
    throw InputError(Tr::tr("A leaf of %1 ports cannot take %2 servers and their uplinks.")
                         .arg(ports)
                         .arg(*pinned));
  }
  int most = ports / linksEach;
  while (most > 0 && !fits(most)) --most;
  if (most == 0) {
    throw InputError(
        Tr::tr("A leaf of %1 ports cannot take one server and its uplinks.").arg(ports));
  }
  if (needs.fabricPorts) return most;
  const int half = std::clamp(ports / 2 / linksEach, 1, most);
  return ceilDiv(needs.servers, most) < ceilDiv(needs.servers, half) ? most : half;
}

/// Whole rails share a leaf where they fit, but a pod keeps a pair of leaves.
int chooseRailsPerLeaf(const ClosNeeds& needs, int serversPerRail) {
  int rails = std::clamp(serversPerRail / needs.serversToday, 1, std::max(1, needs.rails / 2));
  while (needs.rails % rails != 0) --rails;
  return rails;
}

/// Sets the leaves and the servers of a full pod, and the links that they bring to each leaf.
ClosPlan shapePod(const ClosNeeds& needs) {
  const int leaves = needs.wiring == Wiring::TopOfRack  ? 1
                     : needs.wiring == Wiring::LeafPair ? 2
                                                        : needs.rails;
  if (const int slices = slicesFor(needs, needs.linksPerServer / leaves); slices > 1) {
    return {.serversPerPod = 1,
            .leavesPerPod = leaves * slices,
            .downlinksPerLeaf = needs.linksPerServer / leaves / slices,
            .slices = slices};
  }
  if (needs.wiring == Wiring::TopOfRack) {
    const int servers = chooseServersPerLeaf(needs, needs.linksPerServer);
    return {.serversPerPod = servers,
            .leavesPerPod = 1,
            .downlinksPerLeaf = servers * needs.linksPerServer};
  }
  if (needs.wiring == Wiring::LeafPair) {
    const int each = ceilDiv(needs.linksPerServer, 2);
    int servers = chooseServersPerLeaf(needs, each);
    if (!needs.serversPerLeaf) servers = std::min(servers, needs.serversPerRack);
    return {.serversPerPod = servers, .leavesPerPod = 2, .downlinksPerLeaf = servers * each};
  }
  const int linksPerRail = needs.linksPerServer / needs.rails;
  if (const auto pinned = needs.railsPerLeaf; pinned && needs.wiring == Wiring::Rail) {
    if (needs.rails % *pinned != 0)
      throw InputError(
          Tr::tr("%1 rails cannot be shared out %2 to a leaf.").arg(needs.rails).arg(*pinned));
    const int servers = chooseServersPerLeaf(needs, linksPerRail * *pinned);
    return {.serversPerPod = servers,
            .leavesPerPod = needs.rails / *pinned,
            .downlinksPerLeaf = servers * linksPerRail * *pinned};
  }
  const int serversPerRail = chooseServersPerLeaf(needs, linksPerRail);
  const int rails = chooseRailsPerLeaf(needs, serversPerRail);
  return {.serversPerPod = serversPerRail / rails,
          .leavesPerPod = needs.rails / rails,
          .downlinksPerLeaf = serversPerRail * linksPerRail,
          .serversPerLeaf = serversPerRail};
}

void shrinkPod(ClosPlan& plan, const ClosNeeds& needs, int servers) {
  plan.serversPerPod = servers;
  plan.downlinksPerLeaf = servers * ceilDiv(needs.linksPerServer, plan.leavesPerPod);
}

/// A hall holds whole pods, and the halls are filled evenly.
void splitIntoHalls(ClosPlan& plan, const ClosNeeds& needs) {
  int halls = std::min(needs.halls.value_or(1), needs.servers);
  if (!needs.halls && needs.serversPerHall && *needs.serversPerHall < needs.servers) {
    if (*needs.serversPerHall < plan.serversPerPod)
      shrinkPod(plan, needs, ceilDiv(needs.servers, ceilDiv(needs.servers, *needs.serversPerHall)));
    halls = ceilDiv(ceilDiv(needs.servers, plan.serversPerPod),
                    *needs.serversPerHall / plan.serversPerPod);
  }
  if (halls < 2) return;
  const int pods = ceilDiv(needs.servers, plan.serversPerPod);
  plan.podsPerHall = ceilDiv(pods, halls);
  if (ceilDiv(pods, plan.podsPerHall) < halls) {
    const int serversPerHall = ceilDiv(needs.servers, halls);
    plan.podsPerHall = ceilDiv(serversPerHall, plan.serversPerPod);
    shrinkPod(plan, needs, ceilDiv(serversPerHall, plan.podsPerHall));
  }
}

/// The ports that each of `switches` at the top has left once it has its share of the guests.
int portsAtTop(const ClosNeeds& needs, const PortBank& bank, int switches) {
  int cages = bank.cages;
  for (const GuestLinks& guest : needs.guests)
    cages -= ceilDiv(ceilDiv(guest.links, switches), bank.portsPerCage(guest.rate));
  return cages * bank.portsPerCage(needs.upRate);
}

/// A zone that is cut short needs fewer spines than a leaf has uplinks.
bool tryZonesOf(ClosPlan& plan, const ClosNeeds& needs, int podsPerZone, int downPorts) {
  const int links = podsPerZone * plan.leavesPerPod * plan.uplinksPerLeaf;
  int spines = std::clamp(ceilDiv(links / plan.railGroups, downPorts),
                          std::min(2, plan.uplinksPerLeaf), plan.uplinksPerLeaf);
  while (plan.uplinksPerLeaf % spines != 0) ++spines;
  plan.podsPerZone = podsPerZone;
  plan.spinesPerZone = spines * plan.railGroups;
  const int zones = ceilDiv(plan.pods, podsPerZone);
  plan.spines = zones * plan.spinesPerZone;
  plan.uplinksPerSpine = linksFor(1.0 * links / plan.spinesPerZone / needs.coreOversubscription);
  plan.cores = fewestCores(needs, plan, zones).value_or(0);
  return plan.cores > 0;
}

void addThirdTier(ClosPlan& plan, const ClosNeeds& needs) {
  const int ports = needs.spinePorts.ports(needs.upRate);
  const double downShare =
      std::min(0.5, needs.coreOversubscription / (needs.coreOversubscription + 1));
  const int downPorts = static_cast<int>(ports * downShare);
  if (needs.spinesByRail && needs.wiring == Wiring::Rail && plan.slices == 1)
    plan.railGroups = plan.leavesPerPod;
  int mostPods = downPorts / (plan.leavesPerPod / plan.railGroups);
  if (needs.serversPerZone)
    mostPods = std::min(mostPods, std::max(1, *needs.serversPerZone / plan.serversPerPod));
  if (mostPods > 0) {
    int pods = mostPods;
    while (plan.podsPerHall % pods != 0) --pods;
    if (tryZonesOf(plan, needs, pods, downPorts)) return;
    // Small zones ask too much of the cores, so the halls hold full zones instead.
    if (plan.podsPerHall > mostPods) {
      plan.podsPerHall -= plan.podsPerHall % mostPods;
      if (tryZonesOf(plan, needs, mostPods, downPorts)) return;
    }
  }
  throw InputError(Tr::tr("Three tiers of %1-port switches cannot connect %2 servers. Choose a "
                          "switch with more ports.")
                       .arg(formatCount(ports), formatCount(needs.servers)));
}

int tiersToTry(const ClosPlan& plan, const ClosNeeds& needs) {
  const bool sharesSpines = plan.halls() == 1 || (plan.halls() == 2 && needs.twoHallsShareSpines);
  const bool isOneZone = needs.servers <= needs.serversPerZone.value_or(needs.servers);
  return needs.tiers.value_or(sharesSpines && isOneZone ? 2 : 3);
}

}  // namespace

int cagesOnLeaf(const ClosNeeds& needs, int downlinks, int uplinks) {
  const PortBank& bank = needs.switchPorts;
  return ceilDiv(downlinks, bank.portsPerCage(needs.downRate)) +
         (needs.fabricPorts ? 0 : ceilDiv(uplinks, bank.portsPerCage(needs.upRate)));
}

std::optional<int> fewestSpines(const ClosNeeds& needs, int leaves, int uplinksPerLeaf) {
  for (const int step : {needs.spineMultiple, 1}) {
    for (int count = step; count <= uplinksPerLeaf; count += step) {
      if (uplinksPerLeaf % count == 0 &&
          qint64{leaves} * (uplinksPerLeaf / count) <= portsAtTop(needs, needs.spinePorts, count))
        return count;
    }
  }
  return std::nullopt;
}

std::optional<int> fewestCores(const ClosNeeds& needs, const ClosPlan& plan, int zones) {
  // Spine i of every set goes to the i-th share of the cores, so either count divides the other.
  const int stripes = plan.spinesPerZone / plan.railGroups;
  const qint64 links = qint64{zones} * plan.spinesPerZone * plan.uplinksPerSpine;
  for (int cores = std::min(2, stripes); cores <= stripes * plan.uplinksPerSpine;
       cores += cores < stripes ? 1 : stripes) {
    const bool isEven =
        cores <= stripes ? stripes % cores == 0 : plan.uplinksPerSpine % (cores / stripes) == 0;
    if (isEven && links / cores <= portsAtTop(needs, needs.corePorts, cores)) return cores;
  }
  return std::nullopt;
}

ClosPlan plainClos(const ClosNeeds& needs, int extraUplinks) {
  ClosPlan plan = shapePod(needs);
  if (plan.serversPerLeaf == 0) plan.serversPerLeaf = plan.serversPerPod;
  splitIntoHalls(plan, needs);
  const bool wantsSpines = needs.spines || needs.tiers || plan.podsPerHall > 0 ||
                           !needs.guests.empty() || needs.fabricPorts;
  const qint64 links = qint64{needs.servers} * needs.linksPerServer;
  if (needs.wiring == Wiring::RailOnly && !wantsSpines && !needs.serversPerLeaf &&
      plan.slices == 1 && links <= needs.switchPorts.ports(needs.downRate)) {
    shrinkPod(plan, needs, needs.servers);
  }
  plan.pods = ceilDiv(needs.servers, plan.serversPerPod);
  plan.serversPerPod = std::min(plan.serversPerPod, needs.servers);
  if (plan.leaves() <= 2 && !wantsSpines) {
    shrinkPod(plan, needs, plan.serversPerPod);
    plan.uplinksPerLeaf = plan.leaves() == 2 ? uplinksFor(needs, plan.downlinksPerLeaf) : 0;
    return plan;
  }

  // A part-filled leaf still gets all its uplinks.
  plan.uplinksPerLeaf = uplinksFor(needs, plan.downlinksPerLeaf) + extraUplinks;
  std::optional<int> spines = needs.spines;
  if (!spines && tiersToTry(plan, needs) == 2) {
    ClosNeeds paired = needs;
    // A hall must not hang on one switch in the other.
    if (plan.podsPerHall > 0) paired.spineMultiple = std::max(2, needs.spineMultiple);
    spines = fewestSpines(paired, plan.leaves(), plan.uplinksPerLeaf);
  }
  if (!spines && needs.tiers == 2) {
    const qint64 uplinks = qint64{plan.leaves()} * plan.uplinksPerLeaf;
    spines = plan.uplinksPerLeaf;
    while (qint64{*spines} * portsAtTop(needs, needs.spinePorts, *spines) < uplinks) ++*spines;
  }
  if (spines) {
    plan.spines = *spines;
  } else {
    addThirdTier(plan, needs);
  }
  return plan;
}

}  // namespace weft
