#include "model/physical/fabric/counts.h"

#include <algorithm>

#include "model/core/integers.h"
#include "model/sizing/sizing.h"

namespace weft {
namespace {

bool carriesData(PortUse use) {
  return use == PortUse::Data || use == PortUse::Fabric;
}

}  // namespace

Counts countFabric(const Fabric& fabric) {
  Counts counts;
  for (const Device& device : fabric.devices) {
    if (device.network != Network::Compute) continue;
    if (device.role == Role::Server) counts.gpus += device.part->server->gpus;
    counts.hosts += device.role == Role::Server ? 1 : 0;
    counts.leaves += device.role == Role::Leaf ? 1 : 0;
    counts.spines += device.role == Role::Spine ? 1 : 0;
    counts.cores += device.role == Role::Core ? 1 : 0;
  }
  for (const Group& group : fabric.design.groups) {
    if (group.network == Network::Compute && group.role == Role::Server)
      counts.servers += ceilDiv(group.count, hostsPerServer(fabric.catalog.at(group.part)));
  }
  for (const Link& link : fabric.links) {
    if (link.network != Network::Compute) continue;
    const Role lower = fabric.devices[link.lower.device].role;
    const Role upper = fabric.devices[link.upper.device].role;
    const auto joins = [&](Role a, Role b) {
      return (lower == a && upper == b) || (lower == b && upper == a);
    };
    const auto leadsUpFromServer = [](Role from, Role to) {
      return from == Role::Server && (to == Role::Server || isSwitch(to));
    };
    counts.serverLinks +=
        leadsUpFromServer(lower, upper) || leadsUpFromServer(upper, lower) ? 1 : 0;
    counts.leafSpineLinks += joins(Role::Leaf, Role::Spine) ? 1 : 0;
    counts.spineCoreLinks += joins(Role::Spine, Role::Core) ? 1 : 0;
  }
  return counts;
}

std::vector<GroupUsage> groupUsage(const Fabric& fabric) {
  std::vector<GroupUsage> usage(fabric.design.groups.size());
  std::vector<BitRate> down(fabric.devices.size());
  std::vector<BitRate> up(fabric.devices.size());
  std::vector<bool> isLinked(fabric.devices.size());
  // A cage's first lane may be empty, where a NIC has lost its link.
  std::vector<std::vector<bool>> isCageUsed(fabric.devices.size());
  for (const Link& link : fabric.links) {
    for (const auto& [port, peer] : {std::pair(link.lower, link.upper), {link.upper, link.lower}}) {
      const Device& device = fabric.devices[port.device];
      const PortUse use = fabric.bankOf(port).use;
      isLinked[port.device] =
          isLinked[port.device] || carriesData(use) || device.role == Role::Appliance;
      if (!carriesData(use)) continue;
      const Device& other = fabric.devices[peer.device];
      const bool leadsDown =
          tierOf(other.role) < tierOf(device.role) || other.network != device.network;
      // Storage that shares a compute switch has a class of its own, and is no part of the ratio.
      if (link.network == device.network) (leadsDown ? down : up)[port.device] += link.rate;
      std::vector<bool>& used = isCageUsed[port.device];
      const int cage = port.cage * countOf(device.part->banks) + port.bank;
      if (cage >= countOf(used)) used.resize(2 * cage + 64);
      usage[device.group].cagesUsed += used[cage] ? 0 : 1;
      used[cage] = true;
    }
  }
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    GroupUsage& group = usage[fabric.devices[i].group];
    for (const PortBank& bank : fabric.devices[i].part->banks) {
      group.cages += carriesData(bank.use) ? bank.cages : 0;
    }
    group.unlinkedDevices += isLinked[i] ? 0 : 1;
    if (down[i] > BitRate() && up[i] > BitRate()) {
      group.oversubscription = std::max(group.oversubscription.value_or(0), down[i] / up[i]);
    }
  }
  return usage;
}

}  // namespace weft
