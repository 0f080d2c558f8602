#include "model/sizing/compute_fabric.h"

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/rack_limits.h"

namespace weft {
namespace {

/// A server's share of the switches of the other networks, with their optics; a round allowance.
constexpr Watts sideNetworkDrawPerServer(60);
/// The reach of DR optics, in which light takes no longer than a few switches do.
constexpr Metres nearbyHall(500);

void chooseSwitches(ComputeFabric& fabric, const Draft& draft) {
  const Settings& settings = draft.requirements;
  ClosNeeds& needs = fabric.needs;
  const auto upRate = settings.find(setting::uplinkRate);
  fabric.leaf = &chooseSwitch(settings, draft.catalog, draft.server->mainBank(), needs.downRate,
                              upRate.value_or(needs.downRate));
  needs.upRate = upRate.value_or(needs.downRate);
  if (const PortBank* cells = fabricPortsOf(*fabric.leaf)) {
    needs.fabricPorts = *cells;
    needs.upRate = cells->portRate;
  }
  std::optional<QString> spine = settings.find(setting::spineSwitch);
  if (const auto ports = settings.find(setting::spinePorts); ports && !spine) {
    spine = genericSwitch(draft.catalog, computeTransport(settings, draft.catalog), *ports,
                          needs.upRate)
                .id;
  }
  fabric.spine = &chooseSwitchAbove(*fabric.leaf, spine, draft.catalog, needs.upRate);
  fabric.core = &chooseSwitchAbove(*fabric.spine, settings.find(setting::coreSwitch), draft.catalog,
                                   needs.upRate);
  needs.switchPorts = fabric.leaf->mainBank();
  needs.spinePorts = fabric.spine->mainBank();
  needs.corePorts = fabric.core->mainBank();
}

ComputeFabric statedNeeds(const Draft& draft) {
  const Settings& settings = draft.requirements;
  const Part& server = *draft.server;
  ComputeFabric fabric{.planes = choosePlanes(settings, draft.catalog, server)};
  const PortBank& nics = server.mainBank();
  const BitRate downRate = nics.portRate / fabric.planes;
  const int links = nics.ports(nics.portRate);
  if (nics.ports(downRate) != links * fabric.planes) {
    throw InputError(Tr::tr("The NICs of %1 cannot be split into %2 planes.")
                         .arg(server.name())
                         .arg(fabric.planes));
  }
  const Wiring wiring = settings.get(setting::wiring);
  const int rails =
      server.server->rails > 0 && links % server.server->rails == 0 ? server.server->rails : links;
  const int railsApart = wiring == Wiring::RailOnly ? rails : 1;
  const int hosts = hostsPerServer(server);
  fabric.fabrics = fabric.planes * railsApart;
  fabric.needs = {.servers = draft.serversAtLast / hosts,
                  .serversToday = draft.serversAtFirst / hosts,
                  .linksPerServer = hosts * links / railsApart,
                  .rails = rails / railsApart,
                  .wiring = wiring,
                  .downRate = downRate,
                  .oversubscription = settings.get(setting::oversubscription),
                  .coreOversubscription = settings.get(setting::coreOversubscription),
                  .serversPerLeaf = settings.find(setting::serversPerLeaf),
                  .railsPerLeaf = settings.find(setting::railsPerLeaf),
                  .tiers = settings.find(setting::tiers),
                  .halls = settings.find(setting::halls),
                  .hostsPerServer = hosts,
                  .spineMultiple = settings.get(setting::spineMultiple),
                  .serversPerZone = settings.find(setting::serversPerZone),
                  .spinesByRail = settings.get(setting::spinesByRail)};
  ClosNeeds& needs = fabric.needs;
  needs.twoHallsShareSpines = settings.find(setting::coreRoom) != true &&
                              settings.get(setting::roomDistance) <= nearbyHall &&
                              needs.coreOversubscription == 1;
  chooseSwitches(fabric, draft);
  const int pair = 2 * fabric.planes;
  needs.serversPerRack = hosts > 1 ? 1
                                   : RackLimits::of(settings).fitting(
                                         server, plannedDraw(*fabric.leaf) * pair + managementDraw,
                                         fabric.leaf->rackUnits * pair + managementUnits);
  if (const auto spines = settings.find(setting::spines)) {
    if (*spines % fabric.fabrics != 0) {
      throw InputError(Tr::tr("%1 spines cannot be shared among %2 separate fabrics.")
                           .arg(*spines)
                           .arg(fabric.fabrics));
    }
    needs.spines = *spines / fabric.fabrics;
  }
  return fabric;
}

/// A server's share of one tier of switches, of which each of its links takes so many ports.
Watts tierDraw(const ComputeFabric& fabric, double portsPerLink) {
  const ClosNeeds& needs = fabric.needs;
  return plannedDraw(*fabric.leaf) * (portsPerLink * needs.linksPerServer * fabric.fabrics /
                                      needs.switchPorts.ports(needs.downRate));
}

/// A server's share of storage and the other networks.
Watts sideDraw(const Draft& draft, const ClosNeeds& needs) {
  Watts draw = sideNetworkDrawPerServer * needs.hostsPerServer;
  if (draft.wants(Network::Storage)) {
    draw += plannedDraw(storageNodePart(draft)) *
            (1.0 * storageNodesFor(draft, draft.serversAtLast) / needs.servers);
  }
  return draw;
}

void limitHalls(ComputeFabric& fabric, const Draft& draft, Watts room) {
  ClosNeeds& needs = fabric.needs;
  // A link takes a leaf port, and each uplink a leaf port and two spine ports.
  fabric.drawPerServer = plannedDraw(*draft.server) * needs.hostsPerServer +
                         sideDraw(draft, needs) + tierDraw(fabric, 1 + 3 / needs.oversubscription);
  if (const auto& rack = draft.server->server->rack)
    fabric.drawPerServer += RackContents::of(*rack, draft.catalog).power;
  needs.serversPerHall =
      static_cast<int>(std::clamp(room / fabric.drawPerServer, 1.0, 1.0 * limit::gpus));
}

/// Two halls do without one, if the first has the power for what they share.
bool needsCoreRoom(const ComputeFabric& fabric, const Draft& draft) {
  const ClosPlan& plan = fabric.plan;
  if (plan.halls() == 1) return true;
  if (const auto asked = draft.requirements.find(setting::coreRoom)) return *asked;
  const auto room = draft.requirements.find(setting::roomPower);
  if (plan.halls() > 2 || !room) return plan.halls() > 2;
  const int first = plan.podsPerHall * plan.serversPerPod;
  const Watts shared = sideDraw(draft, fabric.needs) +
                       tierDraw(fabric, plan.cores > 0 ? 1 / fabric.needs.oversubscription : 0);
  return fabric.drawPerServer * first + shared * (fabric.needs.servers - first) > *room;
}

/// Guests take the leaves' spare ports. Where there are too few, the top tier is sized for them.
void makeRoomForGuests(ComputeFabric& fabric, const Draft& draft) {
  ClosNeeds& needs = fabric.needs;
  const ClosPlan& plan = fabric.plan;
  int cages = cagesOnLeaf(needs, plan.downlinksPerLeaf, plan.uplinksPerLeaf);
  std::vector<GuestLinks> all;
  for (const GroupLinks& guest : guests(draft)) {
    if (!needs.switchPorts.supports(guest.rate)) {
      throw InputError(Tr::tr("The switch %1 has no %2 ports.")
                           .arg(fabric.leaf->name(), formatPortRate(guest.rate)));
    }
    all.push_back({ceilDiv(guest.count * guest.links, fabric.fabrics), guest.rate});
    const int each =
        guest.group == sized::servers
            ? ceilDiv(plan.serversPerPod * needs.hostsPerServer * guest.links, plan.leavesPerPod)
            : ceilDiv(all.back().links, plan.leaves());
    cages += ceilDiv(each, needs.switchPorts.portsPerCage(guest.rate));
  }
  if (all.empty() || (cages <= needs.switchPorts.cages && !draft.grows())) return;
  if (needs.fabricPorts) {
    throw InputError(
        Tr::tr("The spines of a scheduled fabric take no storage or front end. Give those their "
               "own switches."));
  }
  needs.guests = all;
  fabric.plan = planClos(needs);
}

std::optional<Bundle> linksToSparePorts(const Draft& draft, const ComputeFabric& fabric,
                                        const GroupLinks& managers) {
  if (!guests(draft).empty()) return std::nullopt;
  const ClosNeeds& needs = fabric.needs;
  const ClosPlan& plan = fabric.plan;
  const int links = managers.count * managers.links;
  const auto hasRoom = [&](const PortBank& bank, int cagesInUse, int switches) {
    return bank.supports(managers.rate) &&
           cagesInUse + ceilDiv(ceilDiv(links, switches), bank.portsPerCage(managers.rate)) <=
               bank.cages;
  };
  Bundle bundle{managers.bundle,   managers.group, sized::leaves, managers.network,
                Pattern::Explicit, managers.links, managers.rate};
  const bool hasCores = plan.cores > 0;
  const PortBank& top = hasCores ? needs.corePorts : needs.spinePorts;
  const int tops = hasCores ? plan.cores : plan.spines;
  const int linksToTop =
      hasCores ? plan.spines * plan.uplinksPerSpine : plan.leaves() * plan.uplinksPerLeaf;
  const int leavesPerPod = plan.leavesPerPod * fabric.fabrics;
  const int inLastPod = needs.servers - (plan.pods - 1) * plan.serversPerPod;
  const int downlinks = inLastPod * ceilDiv(needs.linksPerServer, plan.leavesPerPod);
  // The last pod has the fewest servers. With growth any pod may fill, and the first is there
  // today.
  const int linksOnLeaf =
      (draft.grows() ? plan.downlinksPerLeaf : downlinks) + ceilDiv(links, leavesPerPod);
  const bool fitsOnLeaves =
      cagesOnLeaf(needs, linksOnLeaf, plan.uplinksPerLeaf) <= needs.switchPorts.cages;
  if (fitsOnLeaves) {
    const int first = draft.grows() ? 0 : (plan.pods - 1) * leavesPerPod;
    for (int link = 0; link < links; ++link)
      bundle.pairs.push_back({link / managers.links, first + link % leavesPerPod});
  } else if (tops > 0 &&
             hasRoom(top, ceilDiv(ceilDiv(linksToTop, tops), top.portsPerCage(needs.upRate)),
                     tops)) {
    bundle.upper = hasCores ? sized::cores : sized::spines;
    bundle.pattern = Pattern::Spread;
  } else {
    return std::nullopt;
  }
  return bundle;
}

}  // namespace

ComputeFabric planComputeFabric(const Draft& draft) {
  ComputeFabric fabric = statedNeeds(draft);
  if (const auto room = draft.requirements.find(setting::roomPower))
    limitHalls(fabric, draft, *room);
  fabric.plan = planClos(fabric.needs);
  makeRoomForGuests(fabric, draft);
  fabric.hasCoreRoom = needsCoreRoom(fabric, draft);
  return fabric;
}

void attachFabricManagers(Draft& draft, const ComputeFabric& fabric) {
  const auto managers = addFabricManagers(draft, sized::fabricManagers, "fabric-manager",
                                          Network::Frontend, fabric.needs.downRate);
  if (!managers) return;
  if (const auto bundle = linksToSparePorts(draft, fabric, *managers)) {
    draft.add(*bundle, Tr::tr("Each has %1 links, to ports that the compute network has left.")
                           .arg(managers->links));
  } else if (draft.wants(Network::OutOfBand)) {
    // Until a server makes room for them, that is the only network that they are on.
    draft.design.group(managers->group)->network = Network::OutOfBand;
  }
}

}  // namespace weft
