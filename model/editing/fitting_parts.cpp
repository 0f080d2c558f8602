#include "model/editing/fitting_parts.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "model/catalog/generic_parts.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/tr.h"
#include "model/design/patterns.h"
#include "model/physical/fabric/ports.h"
#include "model/sizing/part_choice.h"
#include "model/sizing/prerequisites.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

bool hasCopperPorts(const Part& part) {
  return !part.banks.empty() && part.mainBank().cageType == "RJ45";
}

QString lacksSpeed(BitRate rate) {
  return Tr::tr("No %1 ports").arg(formatPortRate(rate));
}

QString lacksTransport(Transport transport) {
  return transport == Transport::Roce ? Tr::tr("Runs no Ethernet") : Tr::tr("Runs no InfiniBand");
}

const Part* partInRole(const Scenario& scenario, Role role) {
  for (const Group& group : scenario.design.groups) {
    if (group.network == Network::Compute && group.role == role)
      return &scenario.catalog.at(group.part);
  }
  return nullptr;
}

/// Of the network's links that go up from devices of this role.
std::optional<BitRate> rateUpFrom(const Scenario& scenario, Role role, Network network) {
  const Design& design = scenario.design;
  for (const Bundle& bundle : design.bundles) {
    if (bundle.network == network && bundle.lower != bundle.upper &&
        design.group(bundle.lower)->role == role)
      return linkRate(design, scenario.catalog, bundle);
  }
  return std::nullopt;
}

/// Another transport brings the speed at which the NIC runs it.
QString misfitAsLeaf(const Part& part, const Scenario& scenario) {
  if (part.mainBank().use == PortUse::Fabric) return Tr::tr("Only a spine");
  const Part* server = partInRole(scenario, Role::Server);
  if (server == nullptr) return {};
  const Transport now = transportInForce(scenario);
  const Transport transport = part.transport.value_or(now);
  BitRate rate = server->mainBank().portRate;
  if (const auto& nic = scenario.catalog.at(server->server->nic).nic) {
    if (nic->topRate(transport) == BitRate()) return Tr::tr("The NIC does not run its transport");
    rate = std::min(rate, nic->topRate(transport));
  }
  if (transport == now) rate = rateUpFrom(scenario, Role::Server, Network::Compute).value_or(rate);
  return part.mainBank().supports(rate) ? QString() : lacksSpeed(rate);
}

QString misfitAbove(Role below, const Part& part, const Scenario& scenario) {
  const Part* lower = partInRole(scenario, below);
  if (lower == nullptr) return {};
  if (lower->transport && part.transport && lower->transport != part.transport)
    return lacksTransport(*lower->transport);
  const BitRate rate = rateUpFrom(scenario, below, Network::Compute)
                           .value_or(rateUpFrom(scenario, Role::Server, Network::Compute)
                                         .value_or(lower->mainBank().portRate));
  if (!part.mainBank().supports(rate)) return lacksSpeed(rate);
  try {
    chooseSwitchAbove(*lower, part.id, scenario.catalog, rate);
  } catch (const InputError&) {
    return Tr::tr("A scheduled fabric takes only its own switches");
  }
  return {};
}

QString misfitInSideNetwork(Network network, const Part& part, const Scenario& scenario) {
  if (fabricPortsOf(part) != nullptr)
    return Tr::tr("A scheduled fabric takes only its own switches");
  if (network == Network::Frontend && part.transport == Transport::InfiniBand)
    return lacksTransport(Transport::Roce);
  const auto rate = rateUpFrom(scenario, Role::Server, network);
  return rate && !part.mainBank().supports(*rate) ? lacksSpeed(*rate) : QString();
}

/// Sizing chooses another switch for a faster NIC, unless the switch is named.
QString misfitAsNic(const NicSpec& nic, BitRate ofPort, const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const Transport transport = transportInForce(scenario);
  const BitRate rate = std::min(ofPort, nic.topRate(transport));
  if (rate == BitRate()) return lacksTransport(transport);
  const Part* leaf = partInRole(scenario, Role::Leaf);
  if (leaf == nullptr || !settings.isSet(setting::switchModel)) return {};
  // A blueprint's planes go with its NIC.
  const int planes =
      settings.isSet(setting::blueprint) ? 1 : settings.find(setting::planes).value_or(1);
  if (leaf->mainBank().supports(std::min(rate, ofPort / planes))) return {};
  return Tr::tr("The leaves have no %1 ports").arg(formatPortRate(rate));
}

QString misfitOfSetting(const SettingSpec& spec, const Part& part, const Scenario& scenario) {
  if (part.kind == PartKind::Nic) {
    const auto nic = portsOfNic(part);
    return nic ? misfitAsNic(*nic, nic->cageRate, scenario) : Tr::tr("Its ports are not known");
  }
  if (const Part* own = part.server ? scenario.catalog.find(part.server->nic) : nullptr) {
    const auto nic = portsOfNic(*own);
    return nic ? misfitAsNic(*nic, part.mainBank().portRate, scenario) : QString();
  }
  if (part.kind != PartKind::Switch) return {};
  if (hasCopperPorts(part)) return Tr::tr("A management switch");
  if (&spec == &setting::spineSwitch) return misfitAbove(Role::Leaf, part, scenario);
  if (&spec == &setting::coreSwitch) return misfitAbove(Role::Spine, part, scenario);
  if (&spec == &setting::storageSwitch)
    return misfitInSideNetwork(Network::Storage, part, scenario);
  if (&spec == &setting::frontendSwitch)
    return misfitInSideNetwork(Network::Frontend, part, scenario);
  return misfitAsLeaf(part, scenario);
}

/// Such as an accelerator's own ports: it has no ordering code, and comes only built into servers
/// with the GPUs of its maker, which is not the maker of this design's.
bool isOfOtherAccelerator(const Part& nic, const Scenario& scenario) {
  const Catalog& catalog = scenario.catalog;
  const auto hasGpusOfItsMaker = [&](const Part& server) {
    const Part* gpu = catalog.find(server.server->gpu);
    return gpu != nullptr && gpu->vendor == nic.vendor;
  };
  const Part* own = partInRole(scenario, Role::Server);
  if (nic.kind != PartKind::Nic || !nic.codes.empty() || own == nullptr || hasGpusOfItsMaker(*own))
    return false;
  std::vector<const Part*> hosts = catalog.ofKind(PartKind::Server);
  std::erase_if(hosts, [&](const Part* host) { return host->server->nic != nic.id; });
  return !hosts.empty() && std::ranges::all_of(hosts, [&](const Part* host) {
    return host->server->nicsBuiltIn && hasGpusOfItsMaker(*host);
  });
}

/// What each device of a group needs for the data links that it has.
struct PortNeeds {
  std::map<std::pair<PortUse, double>, int> portsByUseAndRate;
  std::optional<Transport> transport;
};

PortNeeds needsOfGroup(const Group& group, const Part& part, const Scenario& scenario) {
  const Design& design = scenario.design;
  PortNeeds needs;
  for (const Bundle& bundle : design.bundles) {
    const bool isLower = bundle.lower == group.id;
    if (!isLower && bundle.upper != group.id) continue;
    auto rate = linkRate(design, scenario.catalog, bundle);
    const std::array uses = portUsesOf(design, scenario.catalog, bundle);
    const PortUse use = isLower ? uses.front() : uses.back();
    if (!rate || use == PortUse::Management || use == PortUse::Console) continue;
    // Links that fill switches in turn need only their speed.
    const bool fills = bundle.pattern == Pattern::Fill || bundle.lower == bundle.upper;
    double links = fills ? 0 : linksAskedFor(design, bundle) / group.count;
    // In a drawing, links between switches become more and slower ones where they must.
    if (const BitRate fastest = part.mainBank().portRate;
        !design.isSized && bundle.network != Network::OutOfBand &&
        isSwitch(design.group(bundle.lower)->role) && fastest < *rate) {
      links *= std::ceil(*rate / fastest);
      rate = fastest;
    }
    needs.portsByUseAndRate[{use, rate->value()}] += static_cast<int>(links);
    const Group& other = *design.group(isLower ? bundle.upper : bundle.lower);
    const auto runs = scenario.catalog.at(other.part).transport;
    if (other.id != group.id && other.network == group.network && runs) needs.transport = runs;
  }
  return needs;
}

QString misfitInGroup(const Part& part, const Part& present, const PortNeeds& needs) {
  if (part.id == present.id) return {};
  if (hasCopperPorts(part) != hasCopperPorts(present))
    return hasCopperPorts(part) ? Tr::tr("A management switch") : Tr::tr("No management switch");
  if (part.server && part.server->rack && !present.server->rack) return Tr::tr("Sold by the rack");
  if (needs.transport && part.transport && needs.transport != part.transport)
    return lacksTransport(*needs.transport);
  for (const auto& [kind, wanted] : needs.portsByUseAndRate) {
    const BitRate rate(kind.second);
    const int ports = part.ports(kind.first, rate);
    if (ports == 0) return lacksSpeed(rate);
    if (ports < wanted) {
      return Tr::tr("%1 × %2, where %3 are needed")
          .arg(formatCount(ports), formatPortRate(rate), formatCount(wanted));
    }
  }
  return {};
}

}  // namespace

std::optional<PartKind> kindNamedBy(const SettingSpec& spec) {
  static const std::map<Lookup, PartKind> kinds{
      {Lookup::Gpu, PartKind::Gpu},           {Lookup::Server, PartKind::Server},
      {Lookup::Switch, PartKind::Switch},     {Lookup::Nic, PartKind::Nic},
      {Lookup::Firewall, PartKind::Firewall}, {Lookup::LoadBalancer, PartKind::LoadBalancer}};
  if (!kinds.contains(spec.lookup)) return std::nullopt;
  return kinds.at(spec.lookup);
}

std::vector<Candidate> candidatesFor(const SettingSpec& spec, const Scenario& scenario) {
  const std::vector<const Part*> parts = scenario.catalog.ofKind(kindNamedBy(spec).value());
  // Sizing builds a rack-scale system from its trays, so the whole rack would be listed twice.
  const auto hasTray = [&](const Part& rack) {
    return std::ranges::any_of(parts, [&](const Part* tray) {
      return tray->server && tray->server->rack && tray->server->rack->model == rack.model;
    });
  };
  std::vector<Candidate> candidates;
  for (const Part* part : parts) {
    if ((!part->isWholeRack || !hasTray(*part)) && !isOfOtherAccelerator(*part, scenario))
      candidates.push_back({part->id, misfitOfSetting(spec, *part, scenario)});
  }
  return candidates;
}

std::vector<Candidate> candidatesFor(const std::vector<ItemId>& groups, const Scenario& scenario) {
  if (groups == std::vector{sized::servers}) return candidatesFor(setting::server, scenario);
  const Part& first = scenario.catalog.at(scenario.design.group(groups.front())->part);
  std::vector<Candidate> candidates;
  for (const Part* part : scenario.catalog.ofKind(first.kind)) candidates.push_back({part->id, {}});
  for (const ItemId& id : groups) {
    const Group& group = *scenario.design.group(id);
    for (auto& [candidate, misfit] : candidates) {
      const Part& part = scenario.catalog.at(candidate);
      if (misfit.isEmpty())
        misfit = misfitInGroup(part, scenario.catalog.at(group.part),
                               needsOfGroup(group, part, scenario));
    }
  }
  return candidates;
}

}  // namespace weft
