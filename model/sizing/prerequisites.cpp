#include "model/sizing/prerequisites.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/settings/congestion_settings.h"
#include "model/core/settings/extras_settings.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/settings/serving_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/settings/workload_settings.h"

namespace weft {
namespace {

bool hasSwitchesIn(const Design& design, Network network) {
  return std::ranges::any_of(design.groups, [&](const Group& group) {
    return group.network == network && isSwitch(group.role);
  });
}

bool isMet(Prerequisite prerequisite, const Scenario& scenario) {
  using enum Prerequisite;
  const Settings& settings = scenario.settings;
  const Design& design = scenario.design;
  switch (prerequisite) {
    case Ethernet:
      return transportInForce(scenario) == Transport::Roce;
    case InfiniBand:
      return transportInForce(scenario) == Transport::InfiniBand;
    case AnyInfiniBand:
      return std::ranges::any_of(design.groups, [&](const Group& group) {
        return scenario.catalog.at(group.part).transport == Transport::InfiniBand;
      });
    case Rails:
      return std::ranges::count(design.bundles, Pattern::Rail, &Bundle::pattern) > 0 ||
             (design.isSized && settings.get(setting::wiring) == Wiring::Rail);
    case Cores:
      return std::ranges::count(design.groups, Role::Core, &Group::role) > 0;
    case Storage:
      return hasNetwork(scenario, Network::Storage);
    case StorageSwitches:
      return hasSwitchesIn(design, Network::Storage);
    case StorageOnCompute:
      return settings.get(setting::storageFabric) == StorageFabric::Shared ||
             settings.find(setting::storagePath) == StoragePath::Priority;
    case Frontend:
      return hasNetwork(scenario, Network::Frontend) || hasSwitchesIn(design, Network::Frontend);
    case OutOfBand:
      return hasNetwork(scenario, Network::OutOfBand);
    case SeveralRooms:
      return hallsIn(design) > 1 || design.floor.coreRoom.has_value();
    case Growth:
      return settings.isSet(setting::growTo);
    case ThreePhases:
      return settings.get(setting::feedIsThreePhase);
    case Experts:
      return scenario.model.experts.has_value();
    case NumberedLinks:
      return settings.get(setting::linkAddressing) == LinkAddressing::Numbered;
    case Taps:
      return settings.get(setting::taps) > 0;
    case Firewalls:
      return settings.get(setting::firewalls) > 0;
    case LoadBalancers:
      return settings.get(setting::loadBalancers) > 0;
    case Bursts:
      return settings.get(setting::burst) > 1;
    case Drafts:
      return settings.get(setting::draftTokens) > 0;
    case OwnWorkload:
      return scenario.ownWorkload.has_value();
  }
  return true;
}

}  // namespace

std::optional<Prerequisite> missingPrerequisite(const SettingSpec& spec, const Scenario& scenario) {
  const auto needed = prerequisiteOf(spec);
  if (!needed || isMet(*needed, scenario)) return std::nullopt;
  return needed;
}

Transport transportInForce(const Scenario& scenario) {
  for (const Group& group : scenario.design.groups) {
    const auto runs = scenario.catalog.at(group.part).transport;
    if (group.network == Network::Compute && runs) return *runs;
  }
  return hasSwitchesIn(scenario.design, Network::Compute)
             ? Transport::Roce
             : scenario.settings.get(setting::transport);
}

Balancing balancingInForce(const Settings& settings, Transport transport,
                           std::optional<Balancing> soldWith) {
  if (const auto chosen = settings.find(setting::balancing)) return *chosen;
  if (transport == Transport::InfiniBand) return Balancing::Adaptive;
  return settings.get(setting::congestion) == Congestion::Uec ? Balancing::Spray
                                                              : soldWith.value_or(Balancing::Ecmp);
}

bool hasNetwork(const Scenario& scenario, Network network) {
  const Design& design = scenario.design;
  if (network == Network::Compute) return true;
  if (std::ranges::count(design.groups, network, &Group::network) > 0 && !design.isSized)
    return true;
  return (design.isSized || design.groups.empty()) &&
         std::ranges::count(scenario.settings.get(setting::networks), network) > 0;
}

int hallsIn(const Design& design) {
  int halls = 0;
  for (const Block& block : design.blocks) {
    if (block.enclosure == Enclosure::Room) halls += design.instancesOf(block.id);
  }
  std::set<int> stated;
  for (const StatedPlace& place : design.floor.places) {
    if (place.rack.room != design.floor.coreRoom) stated.insert(place.rack.room);
  }
  return std::max({1, halls, countOf(stated)});
}

}  // namespace weft
