#include "model/editing/drawing.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/expandable.h"
#include "model/design/patterns.h"
#include "model/physical/fabric/expand.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

QString usualName(Role role, Network network) {
  return network == Network::Compute || !isSwitch(role) ? nameOf(role)
                                                        : nameOf(network) + '-' + nameOf(role);
}

struct Ends {
  int lowers = 0;
  int uppers = 0;
  int lowerUsed = 0;
  int lowerFree = 0;
  int upperFree = 0;
};

void wireServers(Bundle& bundle, const Ends& ends) {
  bundle.links = ends.lowerFree;
  // With as many leaves as servers or more, a leaf for each server is the likelier intent.
  const bool hasRails = ends.uppers > 1 &&
                        (ends.uppers != ends.lowers || bundle.network != Network::Compute) &&
                        (bundle.links % ends.uppers == 0 || ends.uppers % bundle.links == 0);
  bundle.pattern = hasRails ? Pattern::Rail : Pattern::TopOfRack;
}

/// As much bandwidth up as the switch has down, where the ports allow.
void wireSwitches(Bundle& bundle, const Ends& ends) {
  const int wanted =
      std::min(ends.lowerFree, ends.lowerUsed > 0 ? ends.lowerUsed : ceilDiv(ends.lowerFree, 2));
  if (bundle.lower == bundle.upper) {
    bundle.links = std::max(1, wanted / (ends.uppers - 1));
  } else if (ends.lowerFree >= ends.uppers && ends.upperFree >= ends.lowers) {
    bundle.links = std::clamp(wanted / ends.uppers, 1, ends.upperFree / ends.lowers);
  } else {
    bundle.pattern = Pattern::Spread;
    bundle.links = wanted;
  }
}

}  // namespace

QString unusedName(const Design& design, const QString& stem) {
  QString name = stem;
  for (int number = 2; std::ranges::count(design.groups, name, &Group::name) > 0; ++number) {
    name = stem + QString::number(number);
  }
  return name;
}

std::pair<Role, Network> placeFor(const Part& part, Role role, Network network) {
  if (part.server) return {Role::Server, Network::Compute};
  if (part.kind == PartKind::Storage) return {Role::Storage, Network::Storage};
  if (part.kind == PartKind::ConsoleServer || part.mainBank().cageType == "RJ45")
    return {Role::Leaf, Network::OutOfBand};
  return {isSwitch(role) ? role : Role::Leaf, network};
}

ItemId addGroup(Scenario& scenario, const Part& part, Role role, Network network, int count) {
  if (scenario.catalog.find(part.id) == nullptr) scenario.catalog.add(part);
  if (part.server) {
    for (const QString& id : {part.server->gpu, part.server->nic}) {
      if (scenario.catalog.find(id) == nullptr) scenario.catalog.add(Catalog::shipped().at(id));
    }
  }
  std::tie(role, network) = placeFor(part, role, network);
  Design& design = scenario.design;
  design.groups.push_back({design.newId(), unusedName(design, usualName(role, network)), role,
                           network, part.id, count});
  requireExpandable(design, scenario.catalog);
  return design.groups.back().id;
}

Bundle proposeBundle(const Scenario& scenario, const ItemId& first, const ItemId& second) {
  Findings ignored;
  return proposeBundle(expand(scenario.design, scenario.catalog, ignored), first, second);
}

Bundle proposeBundle(const Fabric& fabric, const ItemId& first, const ItemId& second) {
  const Design& design = fabric.design;
  const Group* lower = design.group(first);
  const Group* upper = design.group(second);
  const auto height = [](const Group* group) {
    return std::pair(remotenessOf(group->network), tierOf(group->role));
  };
  if (height(upper) < height(lower)) std::swap(lower, upper);
  // Storage nodes hang below a switch of any data network.
  if (!isSwitch(upper->role) && isSwitch(lower->role)) std::swap(lower, upper);
  if (lower == upper && lower->count < 2)
    throw InputError(Tr::tr("A device cannot be linked to itself."));

  Bundle bundle{.lower = lower->id, .upper = upper->id, .network = upper->network};
  const auto rate = linkRate(design, fabric.catalog, bundle);
  if (!rate) {
    throw InputError(
        Tr::tr("%1 and %2 have no port speed in common.").arg(lower->name, upper->name));
  }
  const auto lowerRuns = fabric.catalog.at(lower->part).transport;
  const auto upperRuns = fabric.catalog.at(upper->part).transport;
  if (lower->network == upper->network && lowerRuns && upperRuns && lowerRuns != upperRuns)
    throw InputError(Tr::tr("One runs Ethernet and the other InfiniBand."));
  const std::array uses = portUsesOf(design, fabric.catalog, bundle);
  const auto freePorts = [&](const Group& group) {
    const PortUse use = &group == lower ? uses.front() : uses.back();
    return fabric.catalog.at(group.part).ports(use, *rate) -
           portsInUse(fabric, fabric.devicesOf(group.id), use, *rate);
  };
  const ItemId block = design.commonBlock(*lower, *upper);
  const Ends ends{design.devicesPerInstance(*lower, block),
                  design.devicesPerInstance(*upper, block),
                  portsInUse(fabric, fabric.devicesOf(lower->id), uses.front(), *rate),
                  freePorts(*lower), freePorts(*upper)};
  const bool isManaged = uses.front() == PortUse::Management || uses.front() == PortUse::Console;
  if (ends.lowerFree <= 0 || (ends.upperFree <= 0 && !isManaged)) {
    throw InputError(
        Tr::tr("%1 has no free port.").arg((ends.lowerFree <= 0 ? lower : upper)->name));
  }

  if (isManaged) {
    // Both of a pair get links. More switches stand apart, and each takes its neighbours.
    const bool isPair = uses.front() == PortUse::Management && ends.uppers <= 2;
    bundle.pattern = isPair ? Pattern::Spread : Pattern::Fill;
    bundle.links = ends.lowerFree;
  } else if (!isSwitch(lower->role) && lower != upper) {
    wireServers(bundle, ends);
  } else if (bundle.network != Network::OutOfBand) {
    wireSwitches(bundle, ends);
  }
  return bundle;
}

QString describeBundle(const Scenario& scenario, const Bundle& bundle) {
  const Design& design = scenario.design;
  const Group& lower = *design.group(bundle.lower);
  const Group& upper = *design.group(bundle.upper);
  const bool isInside = bundle.lower == bundle.upper && bundle.pattern == Pattern::Mesh;
  const auto links = static_cast<qint64>(linksAskedFor(design, bundle) -
                                         (isInside ? 1.0 * lower.count * bundle.links : 0));
  const auto rate = linkRate(design, scenario.catalog, bundle);
  return Tr::tr("%1: %2 × %3. Ports taken: %4 on each of %5, %6 on each of %7.")
      .arg(patternTitle(bundle.pattern), formatCount(isInside ? links / 2 : links),
           rate ? formatPortRate(*rate) : "?", formatCount(ceilDiv<qint64>(links, lower.count)),
           lower.name, formatCount(ceilDiv<qint64>(links, upper.count)), upper.name);
}

void joinManagementPair(Scenario& scenario, const ItemId& group) {
  Design& design = scenario.design;
  const Group& pair = *design.group(group);
  if (pair.network != Network::OutOfBand || pair.count != 2 || !pair.block.isNull() ||
      !group.isDrawn() || scenario.catalog.at(pair.part).kind != PartKind::Switch)
    return;
  bool hasLinks = false;
  for (const Bundle& bundle : design.bundles) {
    if (bundle.lower != group && bundle.upper != group) continue;
    const Group& other = *design.group(bundle.lower == group ? bundle.upper : bundle.lower);
    if (other.network == Network::OutOfBand && isSwitch(other.role)) return;
    hasLinks |= bundle.pattern == Pattern::Spread;
  }
  if (hasLinks) design.bundles.push_back({design.newId(), group, group, Network::OutOfBand});
}

ItemId addBundle(Scenario& scenario, Bundle bundle) {
  bundle.id = scenario.design.newId();
  scenario.design.bundles.push_back(bundle);
  joinManagementPair(scenario, bundle.upper);
  requireExpandable(scenario.design, scenario.catalog);
  return bundle.id;
}

void removeItems(Scenario& scenario, const std::vector<ItemId>& ids) {
  Design& design = scenario.design;
  const auto isRemoved = [&](const ItemId& id) { return std::ranges::count(ids, id) > 0; };
  for (const ItemId& id : ids) {
    if (scenario.layout.notes.erase(id) == 0 && !id.isDrawn()) design.deleted.insert(id);
    scenario.layout.offsets.erase(id);
  }
  std::erase_if(design.moves, [&](const RackMove& move) { return isRemoved(move.group); });
  std::erase_if(design.groups, [&](const Group& group) { return isRemoved(group.id); });
  std::erase_if(design.bundles, [&](const Bundle& bundle) {
    return isRemoved(bundle.id) || isRemoved(bundle.lower) || isRemoved(bundle.upper);
  });
  // With nothing left, the next size that is stated starts afresh.
  if (design.groups.empty()) design = {.lastDrawnNumber = design.lastDrawnNumber};
}

}  // namespace weft
