#include "model/editing/drawn_parts.h"

#include <algorithm>
#include <cmath>

#include "model/catalog/generic_parts.h"
#include "model/core/settings/side_network_settings.h"
#include "model/core/tr.h"
#include "model/design/link_rate.h"
#include "model/sizing/drawn_shape.h"
#include "model/sizing/part_choice.h"

namespace weft {
namespace {

void multiplyLinks(Bundle& bundle, int factor) {
  bundle.links *= factor;
  for (const DevicePair& pair : std::exchange(bundle.pairs, {}))
    bundle.pairs.insert(bundle.pairs.end(), factor, pair);
}

/// The smallest that has the old one's ports at the speed in use, in cages that are no faster than
/// is usual.
const Part* likeSwitch(const Part& old, const std::vector<const Part*>& offered, BitRate rate) {
  const auto throughput = [](const Part* part) {
    return part->mainBank().cageRate * part->mainBank().cages;
  };
  const Part* best = nullptr;
  for (const Part* part : offered) {
    const PortBank& bank = part->mainBank();
    if (bank.cageRate <= std::max(old.mainBank().cageRate, gbps(800)) &&
        bank.ports(rate) >= std::max(1, old.mainBank().ports(rate)) &&
        (best == nullptr || throughput(part) < throughput(best)))
      best = part;
  }
  return best;
}

/// The speed of the links that come up to the group.
BitRate rateBelow(const Scenario& scenario, const Group& group) {
  BitRate slowest = scenario.catalog.at(group.part).mainBank().portRate;
  for (const Bundle& bundle : scenario.design.bundles) {
    if (bundle.upper == group.id)
      slowest =
          std::min(slowest, linkRate(scenario.design, scenario.catalog, bundle).value_or(slowest));
  }
  return slowest;
}

const Part* sideSwitchOf(Scenario& scenario, const Settings& wanted, const Group& group) {
  Catalog& catalog = scenario.catalog;
  const Part& old = catalog.at(group.part);
  const QString vendor = wanted.text(setting::vendor);
  const bool isGeneric = vendor.compare("generic", Qt::CaseInsensitive) == 0;
  const auto isOfVendor = [&](const Part* part) {
    return part->vendor.compare(isGeneric ? QString() : vendor, Qt::CaseInsensitive) == 0;
  };
  if (isOfVendor(&old)) return &old;
  const Transport transport = old.transport.value_or(Transport::Roce);
  const PortBank& bank = old.mainBank();
  if (bank.cageType == "RJ45") {
    std::vector<const Part*> offered = catalog.ofKind(PartKind::Switch);
    std::erase_if(offered, [&](const Part* part) {
      return !isOfVendor(part) || part->mainBank().cageType != bank.cageType;
    });
    return likeSwitch(old, offered, bank.portRate);
  }
  if (isGeneric) return &genericSwitch(catalog, transport, bank.cages, bank.cageRate);
  return likeSwitch(old, switchesOf(wanted, catalog, vendor, transport),
                    rateBelow(scenario, group));
}

}  // namespace

void followParts(Scenario& scenario, const Design& before) {
  Design& design = scenario.design;
  const auto isSwapped = [&](const ItemId& id) { return design.hasSwappedPart(id, before); };
  for (Bundle& bundle : design.bundles) {
    const Bundle* old = before.bundle(bundle.id);
    if (old == nullptr || !(isSwapped(bundle.lower) || isSwapped(bundle.upper))) continue;
    for (DevicePair& pair : bundle.pairs) {
      if (isSwapped(bundle.lower)) pair.lowerPort.reset();
      if (isSwapped(bundle.upper)) pair.upperPort.reset();
    }
    if (!linkRate(design, scenario.catalog, bundle)) bundle.rate.reset();
    const auto was = linkRate(before, scenario.catalog, *old);
    const auto rate = linkRate(design, scenario.catalog, bundle);
    if (!was || !rate || *was == *rate || bundle.network == Network::OutOfBand ||
        !isSwitch(design.group(bundle.lower)->role))
      continue;
    bundle.rate = was;
    if (linkRate(design, scenario.catalog, bundle)) continue;
    bundle.rate.reset();
    multiplyLinks(bundle, static_cast<int>(std::ceil(*was / *rate - 1e-9)));
  }
}

bool changeServers(Scenario& scenario, const DrawnRequest& request) {
  Design& design = scenario.design;
  const Design before = design;
  const Part& old = scenario.catalog.at(
      mainGroup(design, scenario.catalog, Network::Compute, Role::Server)->part);
  const int planes = request.inForce.find(setting::planes).value_or(1);
  const Part& part = chooseServer(request.wanted, scenario.catalog);
  const auto nicPorts = [](const Part& server) {
    return server.mainBank().ports(server.mainBank().portRate);
  };
  const bool isWired = request.inForce.isSet(setting::wiring);
  if (hostsPerServer(part) != hostsPerServer(old) || (isWired && nicPorts(part) != nicPorts(old)) ||
      (isWired && choosePlanes(request.wanted, scenario.catalog, part) != planes))
    return false;
  for (Group& group : design.groups) {
    if (group.part == old.id) group.part = part.id;
  }
  followParts(scenario, before);
  for (Bundle& bundle : design.bundles) {
    if (bundle.network == Network::Compute && design.group(bundle.lower)->part == part.id &&
        (bundle.rate || planes > 1))
      bundle.rate = part.mainBank().portRate / planes;
  }
  return true;
}

void changeSwitches(Scenario& scenario, const DrawnRequest& request) {
  using namespace setting;
  Catalog& catalog = scenario.catalog;
  const Design before = scenario.design;
  const Settings& wanted = request.wanted;
  const PortBank nics =
      catalog.at(mainGroup(before, catalog, Network::Compute, Role::Server)->part).mainBank();
  const BitRate rate = nics.portRate / request.inForce.find(planes).value_or(1);
  const bool isNamed = wanted.isSet(switchModel) || wanted.isSet(switchPorts);
  const auto offered = switchesOf(wanted, catalog, wanted.find(vendor).value_or("NVIDIA"),
                                  computeTransport(wanted, catalog));
  for (Group& group : scenario.design.groups) {
    const Part& old = catalog.at(group.part);
    if (group.network != Network::Compute || old.kind != PartKind::Switch) continue;
    std::optional<QString> named;
    if (group.role == Role::Core) named = wanted.find(coreSwitch);
    if (group.role != Role::Leaf && !named) named = wanted.find(spineSwitch);
    const bool isAskedFor =
        group.role != Role::Leaf &&
        request.changes({group.role == Role::Core ? &coreSwitch : &spineSwitch});
    if (!isAskedFor && !request.changesSwitches()) continue;
    const Part* like = isNamed || named ? nullptr : likeSwitch(old, offered, rate);
    const Part& leaf = like != nullptr ? *like : chooseSwitch(wanted, catalog, nics, rate, rate);
    group.part =
        group.role == Role::Leaf ? leaf.id : chooseSwitchAbove(leaf, named, catalog, rate).id;
  }
  followParts(scenario, before);
}

QStringList changeSideSwitches(Scenario& scenario, const DrawnRequest& request) {
  using namespace setting;
  const Design before = scenario.design;
  QStringList unmatched;
  for (Group& group : scenario.design.groups) {
    const Part& old = scenario.catalog.at(group.part);
    if (group.network == Network::Compute || old.kind != PartKind::Switch) continue;
    const auto& named = group.network == Network::Storage ? storageSwitch : frontendSwitch;
    if (group.network != Network::OutOfBand && request.changes({&named})) {
      group.part = scenario.catalog.named(PartKind::Switch, request.wanted.get(named)).id;
    } else if (!request.changes({&vendor})) {
      continue;
    } else if (const Part* match = sideSwitchOf(scenario, request.wanted, group)) {
      group.part = match->id;
    } else {
      unmatched << Tr::tr("%1 has no match for %2, which uses %3.")
                       .arg(request.wanted.get(vendor), group.name, old.name());
    }
  }
  followParts(scenario, before);
  return unmatched;
}

}  // namespace weft
