#include <bit>

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/side_plan.h"

namespace weft {
namespace {

void append(std::vector<GroupLinks>& to, const std::vector<GroupLinks>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// Whether storage and in-band are one network.
bool isConverged(const Draft& draft) {
  const StorageFabric asked = draft.requirements.get(setting::storageFabric);
  return draft.wants(Network::Storage) && asked != StorageFabric::Shared &&
         (asked == StorageFabric::Frontend || !serverPorts(draft, PortUse::Storage));
}

/// The servers' links to the front end, which may carry storage too.
std::vector<GroupLinks> frontendServerPorts(const Draft& draft) {
  std::vector<GroupLinks> ports;
  const bool isWanted = draft.wants(Network::Frontend) || !draft.gateways.empty();
  const auto inBand = serverPorts(draft, PortUse::Frontend);
  const auto storage = isConverged(draft) ? serverPorts(draft, PortUse::Storage) : std::nullopt;
  if (inBand && (isWanted || (isConverged(draft) && !storage))) ports.push_back(*inBand);
  if (storage) ports.push_back(*storage);
  return ports;
}

bool sharesFrontend(const Draft& draft) {
  const Settings& settings = draft.requirements;
  return settings.get(setting::frontendFabric) == FrontendFabric::Shared &&
         computeTransport(settings, draft.catalog) == Transport::Roce &&
         choosePlanes(settings, draft.catalog, *draft.server) == 1 &&
         settings.get(setting::wiring) != Wiring::RailOnly;
}

/// The named switch; or the cheapest, among those of the compute network's vendor if any will do.
SidePlan cheapestSidePlan(Draft& draft, Transport transport, const SideNeeds& needs,
                          const std::optional<QString>& named) {
  if (named) {
    const Part& part = draft.catalog.named(PartKind::Switch, *named);
    const auto plan = planSideNetwork(part, needs);
    if (plan && part.mainBank().use == PortUse::Data) return *plan;
    throw InputError(
        Tr::tr("The switch %1 lacks the ports or speeds for this network.").arg(part.name()));
  }
  std::optional<SidePlan> best;
  const auto consider = [&](const Part& part) {
    const auto plan = planSideNetwork(part, needs);
    if (plan && (!best || plan->price() < best->price())) best = plan;
  };
  for (const Part* part :
       switchesOf(draft.requirements, draft.catalog, computeVendor(draft), transport)) {
    // As in the compute network, cages are no faster than the links call for.
    if (part->mainBank().cageRate <= gbps(800)) consider(*part);
  }
  if (best) return *best;
  Catalog candidates;
  BitRate fastest;
  for (const LeafSet& set : needs.sets) {
    for (const GroupLinks& hosts : set.hosts) fastest = std::max(fastest, hosts.rate);
  }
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

void addHostLinks(Draft& draft, const GroupLinks& hosts, const ItemId& leaves, Pattern pattern) {
  Bundle links{hosts.bundle, hosts.group, leaves, hosts.network, pattern, hosts.links, hosts.rate};
  // As two planes, each leaf of a pair gets half of a host's links, however many it has.
  if (pattern == Pattern::Rail && hosts.links > mostLeavesOfAHost) {
    links.pattern = Pattern::TopOfRack;
    links.planes = 2;
  }
  draft.add(links, Tr::tr("Each has %1 × %2, to different switches.")
                       .arg(formatCount(hosts.links), formatPortRate(hosts.rate)));
}

/// Leaves that no host of this phase reaches are bought later.
int leavesNow(const Draft& draft, const LeafSet& set, const SideLeaves& leaves) {
  int count = std::max(2, set.fewestLeaves);
  if (set.keptFree > BitRate())
    count = std::max(count, 2 * ceilDiv(leaves.count / 2 * draft.serversNow, draft.serversAtLast));
  for (const GroupLinks& hosts : set.hosts) {
    if (hosts.links > mostLeavesOfAHost) return leaves.count;
    const int last = draft.countNow(*draft.design.group(hosts.group)) - 1;
    const int places = set.block.isNull() ? hosts.count : set.perBlock;
    const int width = leavesOfAHost(hosts, leaves.perBlock);
    const auto within =
        static_cast<int>(qint64{last % places} * (leaves.perBlock / width) / places);
    count = std::max(count, last / places * leaves.perBlock + (within + 1) * width);
  }
  return count;
}

class SideBuilder {
 public:
  SideBuilder(Draft& draft, Network network, const SideNeeds& needs, const SidePlan& plan)
      : draft_(draft), network_(network), stem_(nameOf(network)), needs_(needs), plan_(plan) {}

  void build() {
    if (plan_.shape == SideShape::BySet) {
      if (draft_.requirements.get(setting::growth) == GrowthPolicy::AsNeeded) buySpinesAsNeeded();
      for (int i = 0; i < countOf(needs_.sets); ++i) addSet(needs_.sets[i], plan_.leaves[i]);
    } else {
      addAlikeLeaves();
    }
    if (plan_.spines > 0) addSpines();
  }

 private:
  void buySpinesAsNeeded() {
    int uplinks = 0;
    for (int i = 0; i < countOf(needs_.sets); ++i)
      uplinks += leavesNow(draft_, needs_.sets[i], plan_.leaves[i]) * plan_.leaves[i].uplinks;
    const PortBank& bank = plan_.part->mainBank();
    const int ports = std::max(plan_.spinePorts, bank.ports(bank.portRate));
    while (spinesNow_ > 2 && uplinks <= spinesNow_ / 2 * ports) spinesNow_ /= 2;
    draft_.countsNow[{stem_ + ".spines"}] = spinesNow_;
  }

  void addAlikeLeaves() {
    const bool isPair = plan_.shape == SideShape::OnePair;
    const SideLeaves& leaves = plan_.leaves.front();
    const ItemId id{stem_ + ".leaves"};
    const double ratio = needs_.sets.front().oversubscription;
    draft_.add(
        Group{id, stem_ + "-leaf", Role::Leaf, network_, plan_.part->id, leaves.count},
        isPair
            ? Tr::tr("One pair of leaves has the ports, so there is no spine.")
            : Tr::tr(
                  "The fewest leaves that take all hosts, the ports kept free and their uplinks."));
    if (isPair) {
      draft_.add(Bundle{{stem_ + ".peer-links"}, id, id, network_, Pattern::Mesh, leaves.uplinks},
                 Tr::tr("The pair is joined at %1 or better.").arg(formatRatio(ratio)));
    }
    for (const LeafSet& set : needs_.sets) {
      for (const GroupLinks& hosts : set.hosts)
        addHostLinks(draft_, hosts, id, isPair ? Pattern::Rail : Pattern::Spread);
    }
    if (!isPair) addUplinks(id, leaves.uplinks, ratio);
    if (!needs_.outOfBand) return;
    draft_.outOfBandUplinksTo = id;
    draft_.outOfBandUplinked = needs_.outOfBand->count;
  }

  void addSet(const LeafSet& set, const SideLeaves& leaves) {
    const ItemId id{stem_ + '.' + set.id};
    const int count = leavesNow(draft_, set, leaves);
    draft_.add(
        Group{id, stem_ + '-' + set.name, Role::Leaf, network_, plan_.part->id, leaves.count,
              set.block, leaves.perBlock},
        set.hosts.empty()
            ? Tr::tr("They face the customer's network, whose links are not on the bill.")
            : Tr::tr("The fewest leaves, in pairs, that take these hosts and their uplinks."));
    // In a part-filled last block the rest stay planned, which keeps the pattern of a full one.
    draft_.countsNow[id] = count;
    for (const GroupLinks& hosts : set.hosts) addHostLinks(draft_, hosts, id, Pattern::Rail);
    addUplinks(id, leaves.uplinks, set.oversubscription);
  }

  void addUplinks(const ItemId& leaves, int each, double ratio) {
    const BitRate rate = plan_.part->mainBank().portRate;
    Bundle uplinks{{leaves.text + ".uplinks"}, leaves, {stem_ + ".spines"}, network_, Pattern::Mesh,
                   each / spinesNow_,          rate};
    uplinks.takesLastCages = true;
    draft_.add(uplinks,
               Tr::tr("%1 × %2 up from each leaf keep %3, and the spines share them evenly.")
                   .arg(formatCount(each), formatPortRate(rate), formatRatio(ratio)));
  }

  void addSpines() {
    const int ports = static_cast<int>(std::bit_ceil(static_cast<unsigned>(plan_.spinePorts)));
    const Part& spine =
        plan_.needsChassis()
            ? genericSwitch(draft_.catalog, plan_.part->transport.value_or(Transport::Roce),
                            std::min(ports, limit::portsPerDevice), plan_.part->mainBank().portRate)
            : *plan_.part;
    draft_.add(
        Group{{stem_ + ".spines"}, stem_ + "-spine", Role::Spine, network_, spine.id, plan_.spines},
        Tr::tr("The first power of two that takes all uplinks, with %1 on each.")
            .arg(formatCount(plan_.spinePorts)));
  }

  Draft& draft_;
  Network network_;
  QString stem_;
  const SideNeeds& needs_;
  const SidePlan& plan_;
  int spinesNow_ = plan_.spines;
};

/// Server leaves stand in the hall or zone of their servers.
SideNeeds needsOfServers(const Draft& draft, std::vector<GroupLinks> ports, double ratio) {
  constexpr Metres reachOfFr(2000);
  const Design& design = draft.design;
  const ItemId& around = design.block(sized::pod)->parent;
  const ItemId block = !around.isNull() && design.instancesOf(around) > 1 ? around : ItemId{};
  const Group& servers = *design.group(sized::servers);
  const bool hasHalls = design.block(sized::hall) != nullptr;
  return {
      .sets = {{.id = "leaves",
                .name = "leaf",
                .hosts = std::move(ports),
                .oversubscription = ratio,
                .block = block,
                .perBlock = std::min(servers.count, design.devicesPerInstance(servers, block))}},
      .mayBeOnePair = !hasHalls || draft.requirements.get(setting::roomDistance) < reachOfFr,
      .mayMixHosts = !hasHalls && !draft.grows()};
}

void addStorageNetwork(Draft& draft, const GroupLinks& servers) {
  const Settings& settings = draft.requirements;
  const auto named = settings.find(setting::storageSwitch);
  const Transport usual = computeTransport(settings, draft.catalog);
  const Transport transport =
      named ? draft.catalog.named(PartKind::Switch, *named).transport.value_or(usual) : usual;
  SideNeeds needs =
      needsOfServers(draft, {servers}, settings.get(setting::storageOversubscription));
  const auto unit = settings.find(setting::storageServersPerLeaf);
  if (unit) {
    needs.sets.front().hostsPerPair = *unit * hostsPerServer(*draft.server);
    needs.mayBeOnePair = needs.mayMixHosts = false;
  }
  needs.sets.push_back({"node-leaves", "node-leaf", draft.storageNodes});
  if (transport == Transport::InfiniBand) {
    if (auto managers = addFabricManagers(draft, {"storage.fabric-managers"}, "storage-manager",
                                          Network::Storage, servers.rate)) {
      if (unit) needs.sets.push_back({"manager-leaves", "manager-leaf"});
      needs.sets.back().hosts.push_back(*managers);
    }
  }
  SideBuilder(draft, Network::Storage, needs, cheapestSidePlan(draft, transport, needs, named))
      .build();
}

/// The out-of-band network is sized later, so this allows for a PDU and a switch for each server.
GroupLinks outOfBandAllowance(const Draft& draft) {
  const Part& access = chooseManagementSwitch(draft);
  const auto& rack = draft.server->server->rack;
  const int ports = draft.server->ports(PortUse::Management, gbps(1)) + 2;
  const int switches = rack && rack->managementSwitches > 0
                           ? draft.serversAtLast / rack->hosts * rack->managementSwitches + 1
                           : ceilDiv(draft.serversAtLast * ports, access.mainBank().cages) + 1;
  return {.count = switches, .links = 2, .rate = access.banks.at(1).portRate};
}

void addFrontend(Draft& draft, const std::vector<GroupLinks>& servers) {
  const Settings& settings = draft.requirements;
  double ratio = settings.get(setting::frontendOversubscription);
  if (isConverged(draft)) ratio = std::min(ratio, settings.get(setting::storageOversubscription));
  SideNeeds needs = needsOfServers(draft, servers, ratio);
  LeafSet border{.id = "border-leaves",
                 .name = "border-leaf",
                 .hosts = draft.gateways,
                 .keptFree = settings.get(setting::outsideRate) * draft.gpus(draft.serversAtLast),
                 .fewestLeaves = settings.find(setting::borderLeaves).value_or(0)};
  if (isConverged(draft)) needs.sets.push_back({"node-leaves", "node-leaf", draft.storageNodes});
  append(isConverged(draft) ? needs.sets.back().hosts : border.hosts, draft.managementNodes);
  if (!border.hosts.empty() || border.keptFree > BitRate() || border.fewestLeaves > 0)
    needs.sets.push_back(border);
  if (border.fewestLeaves > 0) needs.mayBeOnePair = needs.mayMixHosts = false;
  if (settings.get(setting::outOfBandUplinks) == OutOfBandUplinks::Frontend &&
      draft.wants(Network::OutOfBand) && needs.mayMixHosts)
    needs.outOfBand = outOfBandAllowance(draft);
  const auto named = settings.find(setting::frontendSwitch);
  const SidePlan plan = cheapestSidePlan(draft, Transport::Roce, needs, named);
  if (plan.part->transport == Transport::InfiniBand) {
    throw InputError(Tr::tr("The switch %1 does not run the transport %2.")
                         .arg(plan.part->name(), nameOf(Transport::Roce)));
  }
  SideBuilder(draft, Network::Frontend, needs, plan).build();
}

}  // namespace

std::optional<GroupLinks> serverPorts(const Draft& draft, PortUse use) {
  const auto bank = std::ranges::find(draft.server->banks, use, &PortBank::use);
  if (bank == draft.server->banks.end()) return std::nullopt;
  const Network network = use == PortUse::Storage ? Network::Storage : Network::Frontend;
  return GroupLinks{
      {nameOf(network) + ".server-links"}, sized::servers, network, draft.serversAtLast,
      bank->ports(bank->portRate),         bank->portRate};
}

std::vector<GroupLinks> guests(const Draft& draft) {
  std::vector<GroupLinks> all;
  if (draft.requirements.get(setting::storageFabric) == StorageFabric::Shared ||
      (isConverged(draft) && sharesFrontend(draft)))
    append(all, draft.storageNodes);
  if (!sharesFrontend(draft)) return all;
  append(all, frontendServerPorts(draft));
  append(all, draft.managementNodes);
  append(all, draft.gateways);
  return all;
}

void addSideNetworks(Draft& draft) {
  const bool sharesStorage =
      draft.requirements.get(setting::storageFabric) == StorageFabric::Shared;
  for (const GroupLinks& guest : guests(draft)) {
    draft.add(
        Bundle{guest.bundle, guest.group, draft.guestSwitches, guest.network, Pattern::Spread,
               guest.links, guest.rate},
        sharesStorage && guest.group == sized::storageNodes
            ? Tr::tr("Storage shares the compute network's switches and NICs, in priority class "
                     "%1. Each node has %2 links.")
                  .arg(draft.requirements.get(setting::storageClass))
                  .arg(guest.links)
            : Tr::tr("Each has %1 × %2, to the compute network's switches.")
                  .arg(formatCount(guest.links), formatPortRate(guest.rate)));
  }
  if (draft.wants(Network::Storage) && !sharesStorage && !isConverged(draft))
    addStorageNetwork(draft, *serverPorts(draft, PortUse::Storage));
  if (const auto servers = frontendServerPorts(draft); !servers.empty() && !sharesFrontend(draft))
    addFrontend(draft, servers);
}

}  // namespace weft
