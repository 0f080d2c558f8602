#include "model/sizing/clos.h"

#include <cmath>

#include "model/base/error.h"
#include "model/base/integers.h"
#include "model/base/tr.h"
#include "model/units/format.h"

namespace weft {
namespace {

/// Tolerates the rounding in a ratio such as 64 / (4/3).
int linksFor(double links) {
  return std::max(1, static_cast<int>(std::ceil(links - 1e-9)));
}

int uplinksFor(const ClosNeeds& needs, int downlinks) {
  return linksFor(downlinks * (needs.downRate / needs.upRate) / needs.oversubscription);
}

bool fitsOnLeaf(const ClosNeeds& needs, int downlinks, int uplinks) {
  const PortBank& bank = needs.switchPorts;
  if (needs.downRate == needs.upRate) return downlinks + uplinks <= bank.ports(needs.downRate);
  return ceilDiv(downlinks, bank.portsPerCage(needs.downRate)) +
             ceilDiv(uplinks, bank.portsPerCage(needs.upRate)) <=
         bank.cages;
}

int linksPerServerOnLeaf(const ClosNeeds& needs) {
  return needs.wiring == Wiring::Rail ? 1 : needs.linksPerServer;
}

/// Half the ports face down, unless oversubscription frees enough of them to save whole pods.
int chooseServersPerLeaf(const ClosNeeds& needs) {
  const int each = linksPerServerOnLeaf(needs);
  const int ports = needs.switchPorts.ports(needs.downRate);
  const auto fits = [&](int servers) {
    return fitsOnLeaf(needs, servers * each, uplinksFor(needs, servers * each));
  };
  if (const auto pinned = needs.serversPerLeaf) {
    const bool isOnlyLeaf =
        needs.servers <= *pinned && needs.servers * needs.linksPerServer <= ports;
    if (fits(*pinned) || isOnlyLeaf) return *pinned;
    throw InputError(Tr::tr("A leaf of %1 ports cannot take %2 servers and their uplinks.")
                         .arg(ports)
                         .arg(*pinned));
  }
  int most = ports / each;
  while (most > 0 && !fits(most)) --most;
  if (most == 0) {
    throw InputError(
        Tr::tr("A leaf of %1 ports cannot take one server and its uplinks.").arg(ports));
  }
  const int half = std::clamp(ports / 2 / each, 1, most);
  return ceilDiv(needs.servers, most) < ceilDiv(needs.servers, half) ? most : half;
}

/// Whole rails share a leaf where they fit, but a pod keeps a pair of leaves.
int chooseRailsPerLeaf(const ClosNeeds& needs, int serversPerLeaf) {
  int rails = std::clamp(serversPerLeaf / needs.servers, 1, std::max(1, needs.linksPerServer / 2));
  while (needs.linksPerServer % rails != 0) --rails;
  return rails;
}

/// The fewest switches, at most `links`, that have `needed` ports and divide `links` evenly.
std::optional<int> fewestDividing(int links, qint64 needed, int portsEach) {
  for (qint64 count = ceilDiv<qint64>(needed, portsEach); count <= links; ++count) {
    if (links % count == 0) return static_cast<int>(count);
  }
  return std::nullopt;
}

/// Spine i of every zone goes to the i-th share of the cores, so either count divides the other.
std::optional<int> chooseCores(const ClosPlan& plan, int zones, int portsEach) {
  const qint64 linksPerStripe = qint64{zones} * plan.uplinksPerSpine;
  for (int stripesPerCore = plan.spinesPerZone; stripesPerCore > 1; --stripesPerCore) {
    if (plan.spinesPerZone % stripesPerCore == 0 && linksPerStripe * stripesPerCore <= portsEach) {
      return plan.spinesPerZone / stripesPerCore;
    }
  }
  const auto perStripe = fewestDividing(plan.uplinksPerSpine, linksPerStripe, portsEach);
  return perStripe ? std::optional(*perStripe * plan.spinesPerZone) : std::nullopt;
}

void addThirdTier(ClosPlan& plan, const ClosNeeds& needs) {
  const int ports = needs.switchPorts.ports(needs.upRate);
  const double downShare =
      std::min(0.5, needs.coreOversubscription / (needs.coreOversubscription + 1));
  plan.podsPerZone = static_cast<int>(ports * downShare) / plan.leavesPerPod;
  std::optional<int> cores;
  if (plan.podsPerZone > 0) {
    const int zones = ceilDiv(plan.pods, plan.podsPerZone);
    plan.spinesPerZone = plan.uplinksPerLeaf;
    plan.spines = zones * plan.spinesPerZone;
    plan.uplinksPerSpine =
        linksFor(plan.podsPerZone * plan.leavesPerPod / needs.coreOversubscription);
    cores = chooseCores(plan, zones, ports);
  }
  if (!cores) {
    throw InputError(Tr::tr("Three tiers of %1-port switches cannot connect %2 servers. Choose a "
                            "switch with more ports.")
                         .arg(formatCount(ports), formatCount(needs.servers)));
  }
  plan.cores = *cores;
}

}  // namespace

ClosPlan planClos(const ClosNeeds& needs) {
  const int serversPerLeaf = chooseServersPerLeaf(needs);
  const int railsPerLeaf = needs.wiring == Wiring::Rail ? chooseRailsPerLeaf(needs, serversPerLeaf)
                                                        : needs.linksPerServer;
  ClosPlan plan{.serversPerPod = std::min(serversPerLeaf, needs.servers),
                .leavesPerPod = needs.linksPerServer / railsPerLeaf,
                .pods = ceilDiv(needs.servers, serversPerLeaf)};
  if (plan.leaves() <= 2 && !needs.spines) {
    plan.uplinksPerLeaf =
        plan.leaves() == 2 ? uplinksFor(needs, plan.serversPerPod * railsPerLeaf) : 0;
    return plan;
  }

  // A part-filled leaf still gets all its uplinks.
  plan.uplinksPerLeaf = uplinksFor(needs, serversPerLeaf * linksPerServerOnLeaf(needs));
  const auto spines = needs.spines ? needs.spines
                                   : fewestDividing(plan.uplinksPerLeaf,
                                                    qint64{plan.leaves()} * plan.uplinksPerLeaf,
                                                    needs.switchPorts.ports(needs.upRate));
  if (spines) {
    plan.spines = *spines;
  } else {
    addThirdTier(plan, needs);
  }
  return plan;
}

}  // namespace weft
