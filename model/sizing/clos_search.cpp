#include <algorithm>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/sizing/clos.h"

namespace weft {
namespace {

/// The plan's price in cages. A module costs about as much as the cage that it sits in.
double cagesBought(const ClosNeeds& needs, const ClosPlan& plan) {
  const double links =
      1.0 * plan.leaves() * plan.uplinksPerLeaf + 1.0 * plan.spines * plan.uplinksPerSpine;
  return 1.0 * plan.leaves() * needs.switchPorts.cages +
         1.0 * plan.spines * needs.spinePorts.cages + 1.0 * plan.cores * needs.corePorts.cages +
         2 * links / needs.spinePorts.portsPerCage(needs.upRate);
}

bool fitsInWholeCages(const ClosNeeds& needs, const ClosPlan& plan) {
  return cagesOnLeaf(needs, plan.downlinksPerLeaf, plan.uplinksPerLeaf) <= needs.switchPorts.cages;
}

/// An even share of the uplinks may take half as many spines again as their ports would.
bool wastesSpines(const ClosNeeds& needs, const ClosPlan& plan) {
  const qint64 links =
      qint64{plan.leaves()} * plan.uplinksPerLeaf + qint64{plan.spines} * plan.uplinksPerSpine;
  const qint64 least = ceilDiv<qint64>(links, needs.spinePorts.ports(needs.upRate));
  return 2 * qint64{plan.spines} > 3 * std::max<qint64>(least, needs.spineMultiple) + 1;
}

std::optional<ClosPlan> planIfPossible(const ClosNeeds& needs, int extraUplinks) {
  try {
    return plainClos(needs, extraUplinks);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A few switches stand within the reach of copper, and a twin cable joins whole cages. So
/// filling a leaf's last cage to each spine costs less than the optics that would split it.
ClosPlan withWholeCablesToSpines(const ClosNeeds& needs, const ClosPlan& plan) {
  constexpr int mostSwitchesOnCopper = 20;
  const bool standsTogether = (needs.wiring == Wiring::Rail || needs.wiring == Wiring::RailOnly) &&
                              plan.halls() == 1 && plan.cores == 0 &&
                              plan.leaves() + plan.spines <= mostSwitchesOnCopper;
  if (!standsTogether || needs.oversubscription <= 1 || !needs.guests.empty()) return plan;
  const int step = plan.spines * needs.spinePorts.portsPerCage(needs.upRate);
  ClosPlan whole = plan;
  whole.uplinksPerLeaf = step * ceilDiv(plan.uplinksPerLeaf, step);
  const bool fitsOnSpines =
      whole.leaves() * whole.uplinksPerLeaf <= whole.spines * needs.spinePorts.ports(needs.upRate);
  return fitsOnSpines && fitsInWholeCages(needs, whole) ? whole : plan;
}

ClosPlan leastWasteful(const ClosNeeds& needs, const ClosPlan& plain) {
  ClosNeeds tried = needs;
  tried.oversubscription = std::min(1.0, needs.oversubscription);
  const std::optional<ClosPlan> full = planIfPossible(tried, 0);
  ClosPlan best = plain;
  const auto consider = [&](const std::optional<ClosPlan>& plan) {
    if (!plan || !fitsInWholeCages(needs, *plan)) return false;
    if (!fitsInWholeCages(needs, best) || cagesBought(needs, *plan) < cagesBought(needs, best))
      best = *plan;
    return true;
  };
  consider(full);
  const bool isPlainCheaper = !full || cagesBought(needs, plain) <= cagesBought(needs, *full);
  if (isPlainCheaper && fitsInWholeCages(needs, plain) && !wastesSpines(needs, plain)) return plain;

  constexpr int mostSizes = 64;
  constexpr int mostExtraUplinks = 8;
  const int fewest = std::min(plain.serversPerLeaf, full.value_or(plain).serversPerLeaf);
  const int step = 1 + (plain.serversPerLeaf - fewest) / mostSizes;
  tried.oversubscription = needs.oversubscription;
  for (int servers = fewest; servers <= plain.serversPerLeaf; servers += step) {
    if (fewest < plain.serversPerLeaf) tried.serversPerLeaf = servers;
    int extra = 0;
    while (extra <= mostExtraUplinks && consider(planIfPossible(tried, extra))) ++extra;
  }
  return best;
}

}  // namespace

ClosPlan planClos(const ClosNeeds& needs) {
  const ClosPlan plain = plainClos(needs);
  if (needs.spines || needs.fabricPorts || plain.spines == 0) return plain;
  return withWholeCablesToSpines(needs, leastWasteful(needs, plain));
}

}  // namespace weft
