#include "model/physical/racks/address_plan.h"

#include <bit>
#include <map>

#include "model/core/integers.h"

namespace weft {
namespace {

constexpr int firstPortOffset = 3;  // after the network, the gateway and the switch itself
constexpr int firstConsoleTcpPort = 3001;

/// Offsets into the range, by device; the aggregation switches share the first subnet.
struct Subnets {
  std::map<int, quint64> offsetOfSwitch;
  quint64 size = 0;
  quint64 end = 0;
};

Subnets numberSubnets(const Fabric& fabric) {
  const auto isAccess = [&](const Group& group) {
    return group.network == Network::OutOfBand && group.role == Role::Leaf &&
           fabric.catalog.at(group.part).kind == PartKind::Switch;
  };
  Subnets subnets;
  for (const Group& group : fabric.design.groups) {
    if (!isAccess(group)) continue;
    const quint64 ports = fabric.catalog.at(group.part).mainBank().cages;
    subnets.size = std::max(subnets.size, std::bit_ceil(ports + firstPortOffset + 1));
  }
  subnets.end = subnets.size;
  for (int i = 0; i < countOf(fabric.design.groups); ++i) {
    const Group& group = fabric.design.groups[i];
    if (!isAccess(group)) continue;
    for (int ordinal = 0; ordinal < group.count; ++ordinal)
      subnets.offsetOfSwitch[fabric.devicesOfGroup[i].first + ordinal] =
          subnets.end + ordinal * subnets.size;
    subnets.end += group.places() * subnets.size;
  }
  return subnets;
}

}  // namespace

std::vector<ManagementAddress> planAddresses(const Fabric& fabric, const Facility& facility,
                                             const Settings& settings) {
  const AddressRange range = settings.get(setting::oobSubnet);
  const Subnets subnets = numberSubnets(fabric);
  std::vector<ManagementAddress> plan;
  const auto add = [&](const QString& name, const Rack& rack, quint64 offset, int host,
                       const QString& reachedBy, int port) {
    if (offset + subnets.size > range.size()) return false;
    const quint64 first = range.first + offset;
    plan.push_back(
        {name, rack.name, dottedAddress(first + host),
         dottedAddress(first) + '/' + QString::number(addressBits - std::countr_zero(subnets.size)),
         dottedAddress(first + 1), reachedBy, port});
    return true;
  };
  const auto addOn = [&](const QString& name, const Rack& rack, Port port) {
    const auto subnet = subnets.offsetOfSwitch.find(port.device);
    return subnet != subnets.offsetOfSwitch.end() && port.bank == 0 &&
           add(name, rack, subnet->second, firstPortOffset + port.cage,
               fabric.deviceName(port.device), port.cage + 1);
  };
  quint64 host = firstPortOffset - 1;
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.network == Network::OutOfBand && tierOf(device.role) > tierOf(Role::Leaf) &&
        host + 1 < subnets.size)
      add(fabric.deviceName(i), facility.rackOf(i), 0, static_cast<int>(host++), {}, 0);
  }
  for (const auto& [device, offset] : subnets.offsetOfSwitch)
    add(fabric.deviceName(device), facility.rackOf(device), offset, firstPortOffset - 1, {}, 0);
  std::map<int, ManagementAddress> consoleServers;
  for (const Link& link : fabric.links) {
    const Port& port = link.lower;
    if (link.network != Network::OutOfBand || fabric.bankOf(port).cageType != "RJ45") continue;
    const QString name = fabric.deviceName(port.device) +
                         (port.cage > 0 ? QString("-mgmt%1").arg(port.cage) : QString());
    if (addOn(name, facility.rackOf(port.device), link.upper) &&
        fabric.devices[port.device].part->kind == PartKind::ConsoleServer)
      consoleServers[port.device] = plan.back();
  }
  for (const PduLink& pdu : facility.pduLinks) {
    const Rack& rack = facility.racks[pdu.rack];
    if (pdu.port) addOn(QString("pdu-%1-%2").arg(rack.name).arg(pdu.number + 1), rack, *pdu.port);
  }
  for (const Link& link : fabric.links) {
    const auto server = consoleServers.find(link.upper.device);
    if (server == consoleServers.end() || fabric.bankOf(link.upper).use != PortUse::Console)
      continue;
    const ManagementAddress& via = server->second;
    plan.push_back({fabric.deviceName(link.lower.device) + "-console",
                    facility.rackOf(link.lower.device).name,
                    via.address + ':' + QString::number(firstConsoleTcpPort + link.upper.cage),
                    via.subnet, via.gateway, via.name, link.upper.cage + 1});
  }
  return plan;
}

std::optional<int> prefixLacking(const Fabric& fabric, const Settings& settings) {
  const quint64 needed = numberSubnets(fabric).end;
  if (needed <= settings.get(setting::oobSubnet).size()) return std::nullopt;
  return addressBits - std::countr_zero(std::bit_ceil(needed));
}

}  // namespace weft
