#include "model/sizing/side_plan.h"

#include <cmath>

#include "model/core/integers.h"

namespace weft {
namespace {

int wholeFrom(double least) {
  return static_cast<int>(std::ceil(least - 1e-9));
}

int multipleFrom(double least, int step) {
  return step * std::max(1, wholeFrom(least / step));
}

int cagesFor(const PortBank& bank, int links, BitRate rate) {
  return ceilDiv(links, bank.portsPerCage(rate));
}

std::vector<GroupLinks> allHosts(const SideNeeds& needs) {
  std::vector<GroupLinks> all;
  for (const LeafSet& set : needs.sets) all.insert(all.end(), set.hosts.begin(), set.hosts.end());
  if (needs.outOfBand) all.push_back(*needs.outOfBand);
  return all;
}

/// Whether all hosts fit on so many leaves, when their links are dealt in turn.
bool allFit(const PortBank& bank, const SideNeeds& needs, int leaves, int uplinks) {
  const int cages = bank.cages - cagesFor(bank, uplinks, bank.portRate);
  int onFullest = 0;
  int inAll = 0;
  for (const GroupLinks& hosts : allHosts(needs)) {
    onFullest += cagesFor(bank, ceilDiv(hosts.count * hosts.links, leaves), hosts.rate);
    inAll += cagesFor(bank, hosts.count * hosts.links, hosts.rate);
  }
  for (const LeafSet& set : needs.sets) inAll += wholeFrom(set.keptFree / bank.cageRate);
  return onFullest <= cages && inAll <= cages * leaves;
}

std::optional<SidePlan> planOnePair(const Part& part, const SideNeeds& needs) {
  const PortBank& bank = part.mainBank();
  double crossing = 0;
  for (const LeafSet& set : needs.sets) {
    double ports = 0;
    for (const GroupLinks& hosts : set.hosts)
      ports += hosts.count * ceilDiv(hosts.links, 2) * (hosts.rate / bank.portRate);
    crossing = std::max(crossing, ports / needs.sets.front().oversubscription);
  }
  const int peerLinks = multipleFrom(crossing, 2);
  if (!needs.mayBeOnePair || !allFit(bank, needs, 2, peerLinks)) return std::nullopt;
  return SidePlan{.part = &part, .leaves = {{2, 2, peerLinks}}};
}

/// Past this many leaves, dealing hosts to all of them makes the cables too long.
constexpr int mostMixedLeaves = 8;

std::optional<SidePlan> planMixed(const Part& part, const SideNeeds& needs) {
  const PortBank& bank = part.mainBank();
  const int ports = bank.ports(bank.portRate);
  for (int leaves = 3; needs.mayMixHosts && leaves <= mostMixedLeaves; ++leaves) {
    for (int spines = 2; spines <= leaves; spines *= 2) {
      const int uplinks = multipleFrom(ports / (1 + needs.sets.front().oversubscription), spines);
      if (leaves * uplinks <= spines * ports && allFit(bank, needs, leaves, uplinks)) {
        return SidePlan{&part,
                        SideShape::Mixed,
                        {{leaves, leaves, uplinks}},
                        spines,
                        leaves * uplinks / spines};
      }
    }
  }
  return std::nullopt;
}

std::optional<SideLeaves> planLeafSet(const PortBank& bank, const LeafSet& set, int spines) {
  int most = std::max(2, set.fewestLeaves) + 2 * wholeFrom(set.keptFree / bank.cageRate);
  int step = 2;
  for (const GroupLinks& hosts : set.hosts) {
    most += mostLeavesOfAHost * hosts.count;
    if (hosts.links == mostLeavesOfAHost) step = mostLeavesOfAHost;
  }
  int leaves = std::max(2, set.fewestLeaves + set.fewestLeaves % 2);
  if (set.hostsPerPair) leaves = 2 * ceilDiv(set.perBlock, *set.hostsPerPair);
  for (; leaves <= most; leaves += 2) {
    if (leaves > 2 && leaves % step != 0) continue;
    int cages = wholeFrom(set.keptFree / bank.cageRate / leaves);
    double ports = set.keptFree / bank.portRate / leaves;
    for (const GroupLinks& hosts : set.hosts) {
      const int width = leavesOfAHost(hosts, leaves);
      const int links = ceilDiv(set.block.isNull() ? hosts.count : set.perBlock, leaves / width) *
                        ceilDiv(hosts.links, width);
      cages += cagesFor(bank, links, hosts.rate);
      ports += links * (hosts.rate / bank.portRate);
    }
    const int uplinks = multipleFrom(ports / set.oversubscription, spines);
    if (cages + cagesFor(bank, uplinks, bank.portRate) > bank.cages) continue;
    const int blocks = set.block.isNull() ? 1 : ceilDiv(set.hosts.front().count, set.perBlock);
    return SideLeaves{leaves, leaves * blocks, uplinks};
  }
  return std::nullopt;
}

/// Spines double until they have the ports. Past a server leaf's uplinks, they become chassis.
std::optional<SidePlan> planBySet(const Part& part, const SideNeeds& needs) {
  std::optional<SidePlan> last;
  for (int spines = 2;; spines *= 2) {
    SidePlan plan{.part = &part, .shape = SideShape::BySet, .spines = spines};
    for (const LeafSet& set : needs.sets) {
      const auto leaves = planLeafSet(part.mainBank(), set, spines);
      if (!leaves) return last;
      plan.leaves.push_back(*leaves);
      plan.spinePorts += leaves->count * (leaves->uplinks / spines);
    }
    if (!plan.needsChassis() || spines == plan.leaves.front().uplinks) return plan;
    last = plan;
  }
}

}  // namespace

double SidePlan::price() const {
  constexpr double unknown = 1e9;
  // A chassis is priced by the port, and is the last resort.
  double switches = spines * (needsChassis() ? 2.0 * spinePorts / part->mainBank().cages : 1);
  for (const SideLeaves& set : leaves) switches += set.count;
  return switches * (part->price.value ? part->price.value->amount() : unknown);
}

int leavesOfAHost(const GroupLinks& hosts, int leaves) {
  return hosts.links > mostLeavesOfAHost ? 2 : std::min(hosts.links, leaves);
}

std::optional<SidePlan> planSideNetwork(const Part& part, const SideNeeds& needs) {
  const auto runs = [&](const GroupLinks& hosts) { return part.mainBank().supports(hosts.rate); };
  if (!std::ranges::all_of(allHosts(needs), runs)) return std::nullopt;
  if (auto pair = planOnePair(part, needs)) return pair;
  const auto mixed = planMixed(part, needs);
  const auto bySet = planBySet(part, needs);
  return mixed && (!bySet || mixed->price() < bySet->price()) ? mixed : bySet;
}

}  // namespace weft
