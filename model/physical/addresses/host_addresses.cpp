#include "model/physical/addresses/host_addresses.h"

#include <bit>
#include <map>

#include "model/core/error.h"
#include "model/core/integers.h"
#include "model/core/settings/addressing_settings.h"
#include "model/core/tr.h"
#include "model/physical/fabric/hosts.h"
#include "model/physical/fabric/ports.h"

namespace weft {
namespace {

struct HostPort {
  Network network = Network::Compute;
  int device = 0;
  int tray = 0;
  int rail = -1;  ///< until it is known; a NIC's is from the start
  std::array<int, 3> place{};
  int plane = 0;
  int link = 0;
  bool isUpper = false;
  bool isRouted = true;

  auto operator<=>(const HostPort&) const = default;
};

std::vector<HostPort> hostPortsOf(const Fabric& fabric) {
  std::vector<HostPort> ports;
  for (int index = 0; index < countOf(fabric.links); ++index) {
    const Link& link = fabric.links[index];
    const bool isUpper = isSwitch(fabric.devices[link.lower.device].role);
    if (link.network == Network::OutOfBand ||
        isUpper == isSwitch(fabric.devices[link.upper.device].role))
      continue;
    const Port own = isUpper ? link.upper : link.lower;
    const Part& part = *fabric.devices[own.device].part;
    const Device& leaf = fabric.devices[(isUpper ? link.lower : link.upper).device];
    // A fabric manager is listed with the front end, and lives in the network that it manages.
    const bool isManager =
        part.kind == PartKind::FabricManager && leaf.network != Network::OutOfBand;
    const bool hasRail = link.network == Network::Compute && isOnNic(fabric, own);
    ports.push_back(
        {.network = isManager ? leaf.network : link.network,
         .device = own.device,
         .tray = trayOf(fabric, own).value_or(0),
         .rail = hasRail ? fabric.nicOf(own, link.rate) % (part.server->nics / hostsIn(part)) : -1,
         .place = {own.bank, own.cage, own.lane},
         .link = index,
         .isUpper = isUpper,
         .isRouted = leaf.part->transport != Transport::InfiniBand});
  }
  std::ranges::sort(ports);
  const auto nicOf = [](const HostPort& at) {
    return std::tuple(at.network, at.device, at.tray, at.rail);
  };
  for (int i = 1; i < countOf(ports); ++i) {
    if (nicOf(ports[i]) == nicOf(ports[i - 1])) ports[i].plane = ports[i - 1].plane + 1;
  }
  for (HostPort& port : ports) {
    if (port.rail < 0) port.rail = std::exchange(port.plane, 0);
  }
  return ports;
}

/// A part of a range: `count` of `among` equal pieces, from the piece `first`.
struct Pieces {
  quint64 first = 0;
  quint64 count = 0;
  quint64 among = 0;
};

Pieces piecesOfPool(Network network) {
  if (network == Network::Compute) return {0, 1, 2};
  return {network == Network::Storage ? 2U : 3U, 1, 4};
}

/// The kinds of host grow apart, so each has its part of a subnet.
Pieces piecesOfSubnet(Role role, PartKind kind) {
  if (role == Role::Server) return {0, 24, 32};
  if (role == Role::Storage) return {24, 4, 32};
  static const std::map<PartKind, quint64> appliances{
      {PartKind::ManagementNode, 28}, {PartKind::Firewall, 29}, {PartKind::LoadBalancer, 30}};
  return {appliances.contains(kind) ? appliances.at(kind) : 31, 1, 32};
}

/// Where each group's hosts begin and end among those of their kind, after growth.
struct HostSlots {
  std::vector<quint64> firstOfGroup;
  std::vector<quint64> endOfGroup;

  explicit HostSlots(const Fabric& fabric) {
    std::map<quint64, quint64> takenOfPiece;
    for (const Group& group : fabric.design.groups) {
      const Part& part = fabric.catalog.at(group.part);
      quint64& taken = takenOfPiece[piecesOfSubnet(group.role, part.kind).first];
      firstOfGroup.push_back(taken);
      if (!isSwitch(group.role)) taken += quint64{1} * group.places() * hostsIn(part);
      endOfGroup.push_back(taken);
    }
  }
};

/// Both are powers of two.
struct Lanes {
  quint64 rails = 1;
  quint64 planes = 1;
};

}  // namespace

void refuseSmallPool(const SettingSpec& spec, AddressRange pool, quint64 needed) {
  throw InputError(Tr::tr("%1 is %2, which is too small for this design. It needs a /%3.")
                       .arg(spec.key, pool.text(),
                            QString::number(std::max(
                                0, addressBits - std::countr_zero(std::bit_ceil(needed))))));
}

void planHostAddresses(FabricAddresses& plan, const Fabric& fabric, AddressRange pool) {
  const std::vector<HostPort> ports = hostPortsOf(fabric);
  const HostSlots hostSlots(fabric);
  std::map<Network, Lanes> lanesOf;
  std::map<std::tuple<Network, int, int>, int> subnetAt;
  for (const HostPort& port : ports) {
    Lanes& lanes = lanesOf[port.network];
    lanes.rails = std::max(lanes.rails, std::bit_ceil(quint64{1} + port.rail));
    lanes.planes = std::max(lanes.planes, std::bit_ceil(quint64{1} + port.plane));
    subnetAt[{port.network, port.plane, port.rail}] = 0;
  }
  const auto subnetsInPool = [&](Network network) {
    return piecesOfPool(network).among * lanesOf[network].rails * lanesOf[network].planes;
  };
  quint64 needed = 0;
  for (const HostPort& port : ports) {
    const Device& device = fabric.devices[port.device];
    const Pieces part = piecesOfSubnet(device.role, device.part->kind);
    // A flat subnet keeps its last address for broadcasts.
    const quint64 hosts = hostSlots.endOfGroup[device.group] + (port.isRouted ? 0 : 1);
    needed = std::max(needed, 2 * ((hosts + part.count - 1) / part.count) * part.among *
                                  subnetsInPool(port.network));
  }
  if (needed > pool.size()) refuseSmallPool(setting::hostPool, pool, needed);

  for (auto& [lane, index] : subnetAt) {
    const auto [network, plane, rail] = lane;
    const Pieces part = piecesOfPool(network);
    const quint64 size = pool.size() / subnetsInPool(network);
    const quint64 first = pool.first + pool.size() / part.among * part.first +
                          (plane * lanesOf[network].rails + rail) * size;
    index = countOf(plan.subnets);
    plan.subnets.push_back({network, rail, plane, {first, addressBits - std::countr_zero(size)}});
  }
  for (const HostPort& port : ports)
    plan.subnets[subnetAt.at({port.network, port.plane, port.rail})].isRouted |= port.isRouted;
  for (const HostPort& port : ports) {
    const Device& device = fabric.devices[port.device];
    const int index = subnetAt.at({port.network, port.plane, port.rail});
    HostSubnet& subnet = plan.subnets[index];
    ++subnet.hosts;
    const Pieces part = piecesOfSubnet(device.role, device.part->kind);
    const quint64 slot = hostSlots.firstOfGroup[device.group] +
                         quint64{1} * device.ordinal * hostsIn(*device.part) + port.tray;
    const quint64 first = subnet.range.first + subnet.range.size() / part.among * part.first;
    plan.hosts.push_back({port.link, port.isUpper, index,
                          first + (subnet.isRouted ? 2 * slot : slot + 1), port.isRouted});
  }
}

}  // namespace weft
