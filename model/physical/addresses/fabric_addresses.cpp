#include "model/physical/addresses/fabric_addresses.h"

#include <bit>
#include <map>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/physical/addresses/host_addresses.h"

namespace weft {
namespace {

using Tier = std::pair<Network, Role>;

/// The pools of switches are divided among the tiers of the networks.
constexpr quint64 sharesInPool = 32;
struct TierShare {
  quint64 first = 0;
  quint64 count = 0;

  [[nodiscard]] quint64 startIn(quint64 poolSize) const { return poolSize / sharesInPool * first; }
  /// The size of a pool in which this share holds so many.
  [[nodiscard]] quint64 poolFor(quint64 held) const {
    return (held + count - 1) / count * sharesInPool;
  }
};

TierShare shareOfTier(Tier tier) {
  static const std::map<Tier, TierShare> shares{
      {{Network::Compute, Role::Leaf}, {0, 8}},   {{Network::Compute, Role::Spine}, {8, 8}},
      {{Network::Compute, Role::Core}, {16, 4}},  {{Network::Storage, Role::Leaf}, {20, 3}},
      {{Network::Storage, Role::Spine}, {23, 2}}, {{Network::Storage, Role::Core}, {25, 1}},
      {{Network::Frontend, Role::Leaf}, {26, 3}}, {{Network::Frontend, Role::Spine}, {29, 2}},
      {{Network::Frontend, Role::Core}, {31, 1}}};
  return shares.at(tier);
}

/// Each routing switch's number in its tier. Switches of later phases keep theirs free.
class SwitchNumbers {
 public:
  explicit SwitchNumbers(const Fabric& fabric) : fabric_(fabric) {
    for (const Group& group : fabric.design.groups) {
      const Part& part = fabric.catalog.at(group.part);
      const bool routes = isSwitch(group.role) && group.network != Network::OutOfBand &&
                          part.transport != Transport::InfiniBand &&
                          part.mainBank().use == PortUse::Data;
      firstOfGroup_.push_back(routes ? std::optional(places_[{group.network, group.role}])
                                     : std::nullopt);
      if (routes) places_[{group.network, group.role}] += group.places();
    }
  }

  [[nodiscard]] std::optional<quint64> of(int index) const {
    const Device& device = fabric_.devices[index];
    const auto& first = firstOfGroup_[device.group];
    return first ? std::optional(*first + device.ordinal) : std::nullopt;
  }
  [[nodiscard]] Tier tierOf(int device) const {
    return {fabric_.devices[device].network, fabric_.devices[device].role};
  }
  [[nodiscard]] const std::map<Tier, quint64>& places() const { return places_; }

 private:
  const Fabric& fabric_;
  std::vector<std::optional<quint64>> firstOfGroup_;
  std::map<Tier, quint64> places_;
};

void requireApart(const Fabric& fabric, const Settings& settings) {
  using Pool = std::pair<const SettingSpec*, AddressRange>;
  std::vector<Pool> pools{{&setting::hostPool, settings.get(setting::hostPool)},
                          {&setting::loopbackPool, settings.get(setting::loopbackPool)}};
  if (settings.get(setting::linkAddressing) == LinkAddressing::Numbered)
    pools.emplace_back(&setting::linkPool, settings.get(setting::linkPool));
  if (std::ranges::count(fabric.design.groups, Network::OutOfBand, &Group::network) > 0)
    pools.emplace_back(&setting::oobSubnet, settings.get(setting::oobSubnet));
  for (int i = 0; i < countOf(pools); ++i) {
    for (const Pool& other : std::span(pools).first(i)) {
      if (!pools[i].second.overlaps(other.second)) continue;
      throw InputError(Tr::tr("%1 (%2) overlaps %3 (%4).")
                           .arg(other.first->key, other.second.text(), pools[i].first->key,
                                pools[i].second.text()));
    }
  }
}

void numberSwitches(FabricAddresses& plan, const Fabric& fabric, const SwitchNumbers& numbers,
                    const Settings& settings) {
  const AddressRange loopbacks = settings.get(setting::loopbackPool);
  const AsRange systems = settings.get(setting::asPool);
  quint64 needed = 0;
  // Like the switches' names, their numbers begin at 1.
  for (const auto& [tier, places] : numbers.places())
    needed = std::max(needed, shareOfTier(tier).poolFor(places + 1));
  if (needed > loopbacks.size()) refuseSmallPool(setting::loopbackPool, loopbacks, needed);
  if (needed > systems.size()) {
    throw InputError(Tr::tr("%1 has %2 numbers, and this design needs %3.")
                         .arg(setting::asPool.key, formatCount(static_cast<qint64>(systems.size())),
                              formatCount(static_cast<qint64>(needed))));
  }
  std::map<int, std::vector<quint64>> hostsOfSwitch;
  for (const HostAddress& host : plan.hosts) {
    const Link& link = fabric.links[host.link];
    hostsOfSwitch[(host.isUpper ? link.lower : link.upper).device].push_back(host.address);
  }
  for (int device = 0; device < countOf(fabric.devices); ++device) {
    const std::optional<quint64> number = numbers.of(device);
    if (!number) continue;
    const TierShare share = shareOfTier(numbers.tierOf(device));
    plan.switches.push_back({device,
                             loopbacks.first + share.startIn(loopbacks.size()) + *number + 1,
                             systems.first + share.startIn(systems.size()) + *number + 1,
                             summarise(std::move(hostsOfSwitch[device]))});
  }
}

/// Each switch has a /31 for every port that could lead up, so a link's follows from its lower end.
void numberLinks(FabricAddresses& plan, const Fabric& fabric, const SwitchNumbers& numbers,
                 AddressRange pool) {
  struct Ports {
    quint64 cages = 0;
    quint64 perCage = 0;
  };
  std::map<Tier, Ports> portsOfTier;
  const auto cagesBefore = [&](int device, int bank) {
    quint64 cages = 0;
    for (const PortBank& one : std::span(fabric.devices[device].part->banks).first(bank))
      cages += one.use == PortUse::Data ? one.cages : 0;
    return cages;
  };
  for (const SwitchLinkAddress& entry : plan.links) {
    const Link& link = fabric.links[entry.link];
    const int device = link.lower.device;
    Ports& ports = portsOfTier[numbers.tierOf(device)];
    ports.cages =
        std::max(ports.cages, cagesBefore(device, countOf(fabric.devices[device].part->banks)));
    ports.perCage =
        std::max<quint64>(ports.perCage, fabric.bankOf(link.lower).portsPerCage(link.rate));
  }
  const auto addressesEach = [](Ports ports) {
    return std::bit_ceil(2 * ports.cages * ports.perCage);
  };
  quint64 needed = 0;
  for (const auto& [tier, ports] : portsOfTier) {
    needed = std::max(needed,
                      shareOfTier(tier).poolFor(numbers.places().at(tier)) * addressesEach(ports));
  }
  if (needed > pool.size()) refuseSmallPool(setting::linkPool, pool, needed);
  for (SwitchLinkAddress& entry : plan.links) {
    const Port port = fabric.links[entry.link].lower;
    const Tier tier = numbers.tierOf(port.device);
    const Ports ports = portsOfTier.at(tier);
    entry.lower =
        pool.first + shareOfTier(tier).startIn(pool.size()) +
        *numbers.of(port.device) * addressesEach(ports) +
        2 * ((cagesBefore(port.device, port.bank) + port.cage) * ports.perCage + port.lane);
  }
}

}  // namespace

std::vector<AddressRange> summarise(std::vector<quint64> pairs) {
  std::ranges::sort(pairs);
  std::vector<AddressRange> routes;
  for (const quint64 first : pairs) {
    AddressRange route{first, addressBits - 1};
    while (!routes.empty() && routes.back().prefix == route.prefix &&
           (routes.back().first ^ route.size()) == route.first) {
      route = {routes.back().first, route.prefix - 1};
      routes.pop_back();
    }
    routes.push_back(route);
  }
  return routes;
}

FabricAddresses planFabricAddresses(const Fabric& fabric, const Settings& settings) {
  requireApart(fabric, settings);
  FabricAddresses plan;
  planHostAddresses(plan, fabric, settings.get(setting::hostPool));
  const SwitchNumbers numbers(fabric);
  numberSwitches(plan, fabric, numbers, settings);
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    const Device& lower = fabric.devices[link.lower.device];
    const Device& upper = fabric.devices[link.upper.device];
    if (link.network == Network::OutOfBand || isSwitch(lower.role) != isSwitch(upper.role))
      continue;
    if (numbers.of(link.lower.device) && numbers.of(link.upper.device) &&
        fabric.bankOf(link.lower).use == PortUse::Data) {
      plan.links.push_back({index});
    } else if (!isSwitch(lower.role) || lower.part->transport != Transport::InfiniBand) {
      ++plan.linksLeftOut;
    }
  }
  if (settings.get(setting::linkAddressing) == LinkAddressing::Numbered)
    numberLinks(plan, fabric, numbers, settings.get(setting::linkPool));
  return plan;
}

}  // namespace weft
