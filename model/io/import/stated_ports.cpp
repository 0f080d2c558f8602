#include "model/io/import/stated_ports.h"

#include <map>

#include "model/core/integers.h"
#include "model/physical/fabric/expand.h"
#include "model/physical/fabric/given_names.h"
#include "model/physical/fabric/port_names.h"

namespace weft {
namespace {

/// A switch's data ports at one speed, under each name that Weft would give them.
QHash<QString, CagePlace> placesByName(const Fabric& fabric, const PortNamer& namer, int device,
                                       BitRate rate) {
  const Part& part = *fabric.devices[device].part;
  QHash<QString, CagePlace> places;
  for (int index = 0; index < countOf(part.banks); ++index) {
    const PortBank& bank = part.banks[index];
    const int perCage = bank.portsPerCage(rate);
    for (int place = 0; place < bank.ports(rate); ++place) {
      const Port port{device, static_cast<std::int16_t>(index),
                      static_cast<std::int16_t>(place / perCage),
                      static_cast<std::int16_t>(place % perCage)};
      for (const QString& name :
           {portName(part, port, rate, PortNaming::Position), namer.name(port, rate)})
        places.insert(name, {port.bank, port.cage, port.lane});
    }
  }
  return places;
}

/// The device, bank and cage, and the half of it: a module's two connectors take a half each.
using Socket = std::array<int, 4>;

Socket socketAt(const Fabric& fabric, int device, CagePlace place, BitRate rate) {
  const int perCage = fabric.devices[device].part->banks[place.bank].portsPerCage(rate);
  return {device, place.bank, place.cage, perCage > 2 ? 2 * place.lane / perCage : 0};
}

struct StatedPorts {
  std::vector<std::optional<CagePlace>> ofEnd;  ///< the lower and the upper of each link
  std::set<int> groups;                         ///< those that need them, and have all
};

StatedPorts statedPortsOf(const Scenario& scenario, const Fabric& fabric) {
  const QStringList names = givenNames(scenario, fabric).ports;
  const PortNamer namer(fabric, scenario.settings);
  StatedPorts stated;
  stated.ofEnd.resize(names.size());
  std::map<std::pair<int, BitRate>, QHash<QString, CagePlace>> known;
  std::set<int> unreadable;
  std::array<std::map<Socket, Socket>, 2> counterparts;
  std::array<std::map<Socket, Socket>, 2> wholeCages;
  const auto pairsOff = [](auto& maps, const Socket& one, const Socket& other) {
    const bool isSame = maps[0].try_emplace(one, other).first->second == other;
    return maps[1].try_emplace(other, one).first->second == one && isSame;
  };
  for (int end = 0; end < countOf(names); ++end) {
    const Link& link = fabric.links[end / 2];
    const Port laid = end % 2 == 0 ? link.lower : link.upper;
    const Device& device = fabric.devices[laid.device];
    if (!isSwitch(device.role) || fabric.bankOf(laid).mostPortsPerCage == 1) continue;
    const auto [places, isNew] = known.try_emplace({device.group, link.rate});
    if (isNew) places->second = placesByName(fabric, namer, laid.device, link.rate);
    const auto place = places->second.constFind(names[end]);
    if (place == places->second.cend() || place->bank != laid.bank) {
      unreadable.insert(device.group);
      continue;
    }
    stated.ofEnd[end] = *place;
    Socket inOrder = socketAt(fabric, laid.device, {laid.bank, laid.cage, laid.lane}, link.rate);
    Socket inFile = socketAt(fabric, laid.device, *place, link.rate);
    const bool hasSameHalf = pairsOff(counterparts, inOrder, inFile);
    inOrder.back() = inFile.back() = 0;
    if (!pairsOff(wholeCages, inOrder, inFile) || !hasSameHalf) stated.groups.insert(device.group);
  }
  for (const int group : unreadable) stated.groups.erase(group);
  return stated;
}

}  // namespace

void keepSharedCages(Scenario& scenario) {
  Findings ignored;
  const Fabric fabric = expand(scenario.design, scenario.catalog, ignored);
  const StatedPorts stated = statedPortsOf(scenario, fabric);
  const auto isStated = [&](Port port) {
    return stated.groups.contains(fabric.devices[port.device].group);
  };
  for (int index = 0; index < countOf(fabric.linksOfBundle); ++index) {
    const IndexRange range = fabric.linksOfBundle[index];
    Bundle& bundle = scenario.design.bundles[index];
    std::vector<DevicePair> pairs;
    bool hasPorts = false;
    for (int at = range.first; at < range.end(); ++at) {
      const Link& link = fabric.links[at];
      DevicePair pair{fabric.devices[link.lower.device].ordinal,
                      fabric.devices[link.upper.device].ordinal};
      if (countOf(bundle.pairs) == range.count) pair.nic = bundle.pairs[at - range.first].nic;
      if (isStated(link.lower)) pair.lowerPort = stated.ofEnd[2 * std::size_t{1} * at];
      if (isStated(link.upper)) pair.upperPort = stated.ofEnd[2 * std::size_t{1} * at + 1];
      hasPorts |= pair.lowerPort || pair.upperPort;
      pairs.push_back(pair);
    }
    if (!hasPorts) continue;
    bundle.pattern = Pattern::Explicit;
    bundle.links = 1;
    bundle.pairs = std::move(pairs);
  }
}

}  // namespace weft
