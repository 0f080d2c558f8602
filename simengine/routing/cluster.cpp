#include "simengine/routing/cluster.h"

#include <algorithm>

#include "model/base/integers.h"
#include "model/settings/traffic_settings.h"

namespace weft {
namespace {

// RoCEv2: preamble and gap 20, Ethernet 14, IPv4 20, UDP 8, BTH 12, ICRC 4, FCS 4.
constexpr int roceHeaderBytes = 82;
// InfiniBand: LRH 8, BTH 12, ICRC 4, VCRC 2.
constexpr int infiniBandHeaderBytes = 26;
// A switch with its link, from 64-byte transfers within and across leaves (DeepSeek, ISCA 2025).
constexpr Seconds roceHopLatency = microseconds(1.0);
constexpr Seconds infiniBandHopLatency = microseconds(0.45);
// Eight-GPU ring all-reduce reaches 235 of 300 GB/s on A100, 370 of 450 on H100 and 682 of 900 on
// B200 (Bekman, Machine Learning Engineering).
constexpr double scaleUpEfficiency = 0.79;

/// Numbers servers, GPUs and switches. Returns each device's number among its kind.
std::vector<int> numberDevices(Cluster& cluster) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<int> numbers(fabric.devices.size());
  for (int i = 0; i < countOf(fabric.devices); ++i) {
    const Device& device = fabric.devices[i];
    if (device.role != Role::Server) {
      numbers[i] = cluster.switches++;
      continue;
    }
    numbers[i] = countOf(cluster.servers);
    const ServerSpec& spec = *device.part->server;
    cluster.servers.push_back(
        {i, {cluster.gpuCount(), spec.gpus}, {}, &*fabric.catalog.at(spec.gpu).gpu});
    cluster.serverOfGpu.insert(cluster.serverOfGpu.end(), spec.gpus, numbers[i]);
  }
  return numbers;
}

struct ServerPort {
  int server = 0;
  int nic = 0;
  NicLink link;
};

void addNics(Cluster& cluster, std::vector<ServerPort> ports) {
  const auto place = [](const ServerPort& port) { return std::pair(port.server, port.nic); };
  std::ranges::stable_sort(ports, {}, place);
  std::vector<int> nicSendingOn(cluster.directedLinks(), -1);
  for (int i = 0; i < countOf(ports); ++i) {
    if (i == 0 || place(ports[i]) != place(ports[i - 1])) {
      IndexRange& nics = cluster.servers[ports[i].server].nics;
      if (nics.count++ == 0) nics.first = countOf(cluster.nics);
      cluster.nics.push_back({ports[i].server});
    }
    cluster.nics.back().links.push_back(ports[i].link);
    nicSendingOn[ports[i].link.outwards] = countOf(cluster.nics) - 1;
  }
  for (Nic& nic : cluster.nics) {
    for (NicLink& link : nic.links) link.peerNic = nicSendingOn[reversed(link.outwards)];
  }
}

void addLinks(Cluster& cluster, const std::vector<int>& numbers) {
  const Fabric& fabric = *cluster.fabric;
  std::vector<ServerPort> serverPorts;
  const auto addDirection = [&](Port from, Port to, BitRate rate, int resource) {
    const int peerSwitch = fabric.devices[to.device].role == Role::Server ? -1 : numbers[to.device];
    if (fabric.devices[from.device].role == Role::Server) {
      serverPorts.push_back(
          {numbers[from.device], fabric.nicOf(from, rate), {resource, peerSwitch}});
    } else if (peerSwitch >= 0) {
      cluster.switchLinks.push_back({numbers[from.device], peerSwitch, resource});
    }
  };
  for (int i = 0; i < countOf(fabric.links); ++i) {
    const Link& link = fabric.links[i];
    if (link.network != Network::Compute) continue;
    addDirection(link.lower, link.upper, link.rate, upwards(i));
    addDirection(link.upper, link.lower, link.rate, downwards(i));
  }
  addNics(cluster, std::move(serverPorts));
}

}  // namespace

IndexRange Cluster::nicsOf(int gpu) const {
  const Server& server = servers[serverOfGpu[gpu]];
  const int local = gpu - server.gpus.first;
  const int first = local * server.nics.count / server.gpus.count;
  const int end = (local + 1) * server.nics.count / server.gpus.count;
  return {server.nics.first + first, server.nics.count == 0 ? 0 : std::max(1, end - first)};
}

double wireEfficiency(Transport transport, int mtu) {
  return 1.0 * mtu /
         (mtu + (transport == Transport::Roce ? roceHeaderBytes : infiniBandHeaderBytes));
}

Cluster buildCluster(const Fabric& fabric, const Settings& settings) {
  Cluster cluster{&fabric, fabric.transport()};
  cluster.hopLatency =
      settings.find(setting::hopLatency)
          .value_or(cluster.transport == Transport::Roce ? roceHopLatency : infiniBandHopLatency);
  addLinks(cluster, numberDevices(cluster));
  const double efficiency = wireEfficiency(cluster.transport, settings.get(setting::mtu));
  for (const Link& link : fabric.links) {
    cluster.capacities.insert(cluster.capacities.end(), 2,
                              toByteRate(link.rate).value() * efficiency);
  }
  for (const Server& server : cluster.servers) {
    cluster.capacities.insert(cluster.capacities.end(),
                              2 * static_cast<std::size_t>(server.gpus.count),
                              server.gpu->scaleUpRate.value() * scaleUpEfficiency);
  }
  return cluster;
}

}  // namespace weft
