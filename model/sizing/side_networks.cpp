#include <bit>

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/sizing/draft.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

/// Devices that attach to pairs of leaves, with half their links on each.
struct Hosts {
  ItemId group;
  QString leafName;
  int count = 0;
  int countNow = 0;
  ItemId block;  ///< in which the leaves stand
  int perBlock = 0;
  int links = 0;
  BitRate rate;
  double oversubscription = 1;
  bool needsOwnLeaves = false;   ///< two sets that grow on one leaf would shift each other's ports
  std::vector<ItemId> gateways;  ///< firewalls and load balancers, which count as one set
};

struct LeafPairs {
  int pairsPerBlock = 0;
  int leaves = 0;
  int uplinks = 0;  ///< a power of two, so that the spines can divide them
};

struct SidePlan {
  const Part* part = nullptr;
  std::vector<LeafPairs> leaves;  ///< parallel to the hosts; empty where one pair takes them all
  int peerLinks = 0;
  int spines = 0;
  int spinePorts = 0;  ///< that each must have

  [[nodiscard]] bool needsChassis() const {
    return spinePorts > part->mainBank().ports(part->mainBank().portRate);
  }
  [[nodiscard]] double price() const {
    constexpr double unknown = 1e9;
    // A chassis is priced by the port, and is the last resort.
    double switches =
        leaves.empty() ? 2
                       : spines * (needsChassis() ? 2.0 * spinePorts / part->mainBank().cages : 1);
    for (const LeafPairs& pairs : leaves) switches += pairs.leaves;
    return switches * (part->price.value ? part->price.value->amount() : unknown);
  }
};

int powerOfTwoFrom(double least) {
  return static_cast<int>(
      std::bit_ceil(static_cast<unsigned>(std::max(2.0, std::ceil(least - 1e-9)))));
}

int cagesFor(const PortBank& bank, int links, BitRate rate) {
  return ceilDiv(links, bank.portsPerCage(rate));
}

std::optional<SidePlan> planOnePair(const Part& part, const std::vector<Hosts>& all) {
  const PortBank& bank = part.mainBank();
  int cages = 0;
  double crossing = 0;
  for (const Hosts& hosts : all) {
    if (!hosts.block.isNull() || hosts.needsOwnLeaves) return std::nullopt;
    const int links = hosts.count * ceilDiv(hosts.links, 2);
    cages += cagesFor(bank, links, hosts.rate);
    crossing =
        std::max(crossing, links * (hosts.rate / bank.portRate) / all.front().oversubscription);
  }
  const int peerLinks = powerOfTwoFrom(crossing);
  if (cages + cagesFor(bank, peerLinks, bank.portRate) > bank.cages) return std::nullopt;
  return SidePlan{.part = &part, .peerLinks = peerLinks};
}

std::optional<LeafPairs> planLeafPairs(const PortBank& bank, const Hosts& hosts,
                                       int fewestUplinks) {
  for (int pairs = 1; pairs <= hosts.perBlock; ++pairs) {
    const int links = ceilDiv(hosts.perBlock, pairs) * ceilDiv(hosts.links, 2);
    const int uplinks =
        std::max(fewestUplinks,
                 powerOfTwoFrom(links * (hosts.rate / bank.portRate) / hosts.oversubscription));
    if (cagesFor(bank, links, hosts.rate) + cagesFor(bank, uplinks, bank.portRate) <= bank.cages)
      return LeafPairs{pairs, 2 * pairs * ceilDiv(hosts.count, hosts.perBlock), uplinks};
  }
  return std::nullopt;
}

/// Spines double until they have the ports. Past a server leaf's uplinks, they become chassis.
std::optional<SidePlan> planSideNetwork(const Part& part, const std::vector<Hosts>& all) {
  const auto runs = [&](const Hosts& hosts) { return part.mainBank().supports(hosts.rate); };
  if (!std::ranges::all_of(all, runs)) return std::nullopt;
  if (auto pair = planOnePair(part, all)) return pair;
  for (int spines = 2;; spines *= 2) {
    SidePlan plan{.part = &part, .spines = spines};
    for (const Hosts& hosts : all) {
      const auto pairs = planLeafPairs(part.mainBank(), hosts, spines);
      if (!pairs) return std::nullopt;
      plan.leaves.push_back(*pairs);
      plan.spinePorts += pairs->leaves * (pairs->uplinks / spines);
    }
    if (!plan.needsChassis() || spines == plan.leaves.front().uplinks) return plan;
  }
}

/// The cheapest in switches, among those of the compute network's vendor if any of them will do.
SidePlan cheapestSidePlan(Draft& draft, Transport transport, const std::vector<Hosts>& all) {
  std::optional<SidePlan> best;
  const auto consider = [&](const Part& part) {
    const auto plan = planSideNetwork(part, all);
    if (plan && (!best || plan->price() < best->price())) best = plan;
  };
  for (const Part* part :
       switchesOf(draft.requirements, draft.catalog, computeVendor(draft), transport))
    consider(*part);
  if (best) return *best;
  Catalog candidates;
  const BitRate fastest = std::ranges::max(all, {}, &Hosts::rate).rate;
  for (const int cages : {32, 64}) {
    for (const double factor : {1, 2, 4})
      consider(genericSwitch(candidates, transport, cages, std::min(fastest * factor, gbps(1600))));
  }
  if (!best)
    throw InputError(Tr::tr("No switch can take the links of one %1.").arg(draft.server->name()));
  best->part = &genericSwitch(draft.catalog, transport, best->part->mainBank().cages,
                              best->part->mainBank().cageRate);
  return *best;
}

void addHostLinks(Draft& draft, Network network, const Hosts& hosts, const ItemId& leaves) {
  for (const ItemId& group : hosts.gateways) {
    draft.add(Bundle{{group.text + ".links"},
                     group,
                     leaves,
                     network,
                     Pattern::Rail,
                     hosts.links,
                     hosts.rate},
              Tr::tr("Each has %1 × %2, half to each leaf of a pair.")
                  .arg(formatCount(hosts.links), formatPortRate(hosts.rate)));
  }
  if (!hosts.gateways.empty()) return;
  const bool isNode = hosts.group == sized::storageNodes;
  Bundle links{{nameOf(network) + (isNode ? ".node-links" : ".server-links")},
               hosts.group,
               leaves,
               network,
               Pattern::Rail,
               hosts.links,
               hosts.rate};
  // As two planes, each leaf of a pair gets half of a host's links, however many it has.
  if (hosts.links > 2) {
    links.pattern = Pattern::TopOfRack;
    links.planes = 2;
  }
  draft.add(links, Tr::tr("Each has %1 × %2, half to each leaf of a pair.")
                       .arg(formatCount(hosts.links), formatPortRate(hosts.rate)));
}

void addOnePair(Draft& draft, Network network, const std::vector<Hosts>& all,
                const SidePlan& plan) {
  const QString stem = nameOf(network);
  const ItemId leaves{stem + ".leaves"};
  draft.add(Group{leaves, stem + "-leaf", Role::Leaf, network, plan.part->id, 2},
            Tr::tr("One pair of leaves has the ports, so there is no spine."));
  Bundle peers{.id = {stem + ".peer-links"},
               .lower = leaves,
               .upper = leaves,
               .network = network,
               .pattern = Pattern::Mesh,
               .links = plan.peerLinks};
  draft.add(
      peers,
      Tr::tr("The pair is joined at %1 or better.").arg(formatRatio(all.front().oversubscription)));
  for (const Hosts& hosts : all) addHostLinks(draft, network, hosts, leaves);
}

void addSideNetwork(Draft& draft, Network network, Transport transport,
                    const std::vector<Hosts>& all) {
  const SidePlan plan = cheapestSidePlan(draft, transport, all);
  if (plan.leaves.empty()) {
    addOnePair(draft, network, all, plan);
    return;
  }
  const QString stem = nameOf(network);
  const ItemId spines{stem + ".spines"};
  const BitRate upRate = plan.part->mainBank().portRate;
  for (int i = 0; i < countOf(all); ++i) {
    const Hosts& hosts = all[i];
    const LeafPairs& pairs = plan.leaves[i];
    const ItemId leaves{stem + '.' + hosts.leafName};
    const QString name = stem + (i == 0                   ? "-leaf"
                                 : hosts.gateways.empty() ? "-node-leaf"
                                                          : "-border-leaf");
    draft.add(Group{leaves, name, Role::Leaf, network, plan.part->id, pairs.leaves, hosts.block,
                    2 * pairs.pairsPerBlock},
              Tr::tr("Each pair of leaves takes %1 devices and its uplinks. This switch makes the "
                     "network cheapest.")
                  .arg(formatCount(ceilDiv(hosts.perBlock, pairs.pairsPerBlock))));
    addHostLinks(draft, network, hosts, leaves);
    if (hosts.links == 2) {
      const int last = hosts.countNow - 1;
      draft.countsNow[leaves] =
          2 * (last / hosts.perBlock * pairs.pairsPerBlock +
               last % hosts.perBlock * pairs.pairsPerBlock / hosts.perBlock + 1);
    }
    Bundle uplinks{{leaves.text + ".uplinks"},  leaves, spines, network, Pattern::Mesh,
                   pairs.uplinks / plan.spines, upRate};
    uplinks.takesLastCages = draft.grows();
    draft.add(uplinks, Tr::tr("%1 × %2 up from each leaf is the first power of two that keeps %3.")
                           .arg(formatCount(pairs.uplinks), formatPortRate(upRate),
                                formatRatio(hosts.oversubscription)));
  }
  const Part& spine =
      plan.needsChassis()
          ? genericSwitch(draft.catalog, transport,
                          std::min(powerOfTwoFrom(plan.spinePorts), limit::portsPerDevice), upRate)
          : *plan.part;
  draft.add(Group{spines, stem + "-spine", Role::Spine, network, spine.id, plan.spines},
            Tr::tr("The first power of two that takes all uplinks, with %1 on each.")
                .arg(formatCount(plan.spinePorts)));
}

std::optional<Hosts> serversOn(const Draft& draft, PortUse use, double oversubscription) {
  const auto bank = std::ranges::find(draft.server->banks, use, &PortBank::use);
  if (bank == draft.server->banks.end()) return std::nullopt;
  const Design& design = draft.design;
  const ItemId& around = design.block(sized::pod)->parent;
  const ItemId block = design.instancesOf(around) > 1 ? around : ItemId{};
  const Group& servers = *design.group(sized::servers);
  return Hosts{servers.id,
               "leaves",
               servers.count,
               draft.serversNow,
               block,
               std::min(servers.count, design.devicesPerInstance(servers, block)),
               bank->ports(bank->portRate),
               bank->portRate,
               oversubscription};
}

void addStorage(Draft& draft) {
  const Part& part = storageNodePart(draft);
  const int nodes = storageNodesFor(draft, draft.serversAtLast);
  const Settings& settings = draft.requirements;
  draft.add(Group{sized::storageNodes, "storage", Role::Storage, Network::Storage, part.id, nodes},
            settings.isSet(setting::storageNodes)
                ? Tr::tr("The number of storage nodes is pinned.")
                : Tr::tr("One node for every 128 GPUs, and at least two; an assumption."));
  draft.countsNow[sized::storageNodes] = storageNodesFor(draft, draft.serversNow);
  const auto servers =
      serversOn(draft, PortUse::Storage, settings.get(setting::storageOversubscription));
  if (settings.get(setting::storageFabric) == StorageFabric::Shared || !servers) return;
  const Transport transport =
      draft.catalog.at(draft.design.group(sized::leaves)->part).transport.value_or(Transport::Roce);
  addSideNetwork(draft, Network::Storage, transport,
                 {*servers,
                  {sized::storageNodes,
                   "node-leaves",
                   nodes,
                   draft.countsNow[sized::storageNodes],
                   {},
                   nodes,
                   part.mainBank().cages,
                   part.mainBank().portRate,
                   1,
                   draft.grows()}});
}

void addFrontend(Draft& draft) {
  Hosts border{.leafName = "border-leaves", .links = 2, .needsOwnLeaves = draft.grows()};
  for (const Group& group : addGateways(draft)) {
    const BitRate rate = draft.catalog.at(group.part).mainBank().portRate;
    border.rate = border.gateways.empty() ? rate : std::min(border.rate, rate);
    border.gateways.push_back(group.id);
    border.perBlock = border.countNow = border.count += group.count;
  }
  const auto servers = serversOn(draft, PortUse::Frontend,
                                 draft.requirements.get(setting::frontendOversubscription));
  if (!servers || (!draft.wants(Network::Frontend) && border.count == 0)) return;
  std::vector<Hosts> all{*servers};
  if (border.count > 0) all.push_back(border);
  addSideNetwork(draft, Network::Frontend, Transport::Roce, all);
}

}  // namespace

int storageNodesFor(const Draft& draft, int servers) {
  constexpr int gpusPerNode = 128;
  return draft.requirements.find(setting::storageNodes)
      .value_or(std::max(2, ceilDiv(servers * draft.server->server->gpus, gpusPerNode)));
}

const Part& storageNodePart(const Draft& draft) {
  return draft.catalog.at("generic-storage-node");
}

void addSideNetworks(Draft& draft) {
  if (draft.wants(Network::Storage)) addStorage(draft);
  addFrontend(draft);
}

}  // namespace weft
