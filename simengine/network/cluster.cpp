#include "simengine/network/cluster.h"

#include <algorithm>
#include <numeric>

#include "model/core/integers.h"
#include "model/core/settings/calibration_settings.h"
#include "model/core/settings/collective_settings.h"
#include "model/sizing/effective_value.h"

namespace weft {
namespace {

// RoCEv2: preamble and gap 20, Ethernet 14, IPv4 20, UDP 8, BTH 12, ICRC 4, FCS 4.
constexpr int roceHeaderBytes = 82;
// InfiniBand: LRH 8, BTH 12, ICRC 4, VCRC 2.
constexpr int infiniBandHeaderBytes = 26;
// A switch with its link, from 64-byte transfers within and across leaves (DeepSeek, ISCA 2025).
constexpr Seconds roceHopLatency = microseconds(1.0);
constexpr Seconds infiniBandHopLatency = microseconds(0.45);

class ClusterBuilder {
 public:
  ClusterBuilder(Cluster& cluster, const Facility& facility, const FaultMask& faults)
      : cluster_(cluster), fabric_(*cluster.fabric), facility_(facility), faults_(faults) {}

  /// Numbers servers, GPUs and switches.
  void addDevices(std::optional<int> domainGpus) {
    numbers_.assign(fabric_.devices.size(), -1);
    for (int i = 0; i < countOf(fabric_.devices); ++i) {
      const Device& device = fabric_.devices[i];
      if (device.role == Role::Server) {
        if (device.part->server && device.part->server->gpus > 0) addServer(i, domainGpus);
      } else if (device.network == Network::Compute) {
        numbers_[i] = countOf(cluster_.deviceOfSwitch);
        cluster_.deviceOfSwitch.push_back(i);
        if (device.role == Role::Spine) cluster_.spines.push_back(numbers_[i]);
      }
    }
    isEdge_.resize(cluster_.deviceOfSwitch.size());
  }

  void addLinks(double efficiency, const CancelToken& cancel) {
    cluster_.capacities.reserve(4 * fabric_.links.size() + 2 * cluster_.serverOfGpu.size());
    switchLinks_.reserve(2 * fabric_.links.size());
    ports_.reserve(fabric_.links.size());
    for (int i = 0; i < countOf(fabric_.links); ++i) {
      cancel.throwIfCancelled();
      const Link& link = fabric_.links[i];
      const double factor = faults_.leftOfLink(fabric_, i);
      cluster_.capacities.insert(
          cluster_.capacities.end(), 2,
          toByteRate(link.rate).value() * efficiency * (factor > 0 ? factor : 1));
      if (link.network != Network::Compute || numbers_[link.lower.device] < 0 ||
          numbers_[link.upper.device] < 0)
        continue;
      addDirection(link.lower, link.upper, upwards(i), factor > 0);
      addDirection(link.upper, link.lower, downwards(i), factor > 0);
    }
    cluster_.graph = std::make_shared<SwitchGraph>(isEdge_, switchLinks_, cluster_.directedLinks());
  }

  void addNics() {
    const auto place = [](const ServerPort& port) { return std::pair(port.server, port.rail); };
    if (!std::ranges::is_sorted(ports_, {}, place)) std::ranges::stable_sort(ports_, {}, place);
    cluster_.nics.reserve(ports_.size());
    std::vector<int> leafOfNic;
    std::vector<int> nextAddress(isEdge_.size() + 2);
    for (int i = 0; i < countOf(ports_); ++i) {
      const ServerPort& port = ports_[i];
      if (i == 0 || place(port) != place(ports_[i - 1])) {
        IndexRange& nics = cluster_.servers[port.server].nics;
        if (nics.count++ == 0) nics.first = countOf(cluster_.nics);
        cluster_.nics.push_back({port.server, port.rail});
        leafOfNic.push_back(port.link.peerSwitch + 1);
        ++nextAddress[leafOfNic.back() + 1];
      }
      cluster_.nics.back().rate += fabric_.links[linkOf(port.link.outwards)].rate;
      if (port.isUp) cluster_.nics.back().links.push_back(port.link);
    }
    std::partial_sum(nextAddress.begin(), nextAddress.end(), nextAddress.begin());
    for (int i = 0; i < countOf(cluster_.nics); ++i)
      cluster_.nics[i].address = nextAddress[leafOfNic[i]]++;
  }

  void addPathsInServers() {
    std::vector<double>& capacities = cluster_.capacities;
    for (const Server& server : cluster_.servers) {
      // A GPU without a scale-up link reaches its neighbours over PCIe.
      const ByteRate rate = server.gpu->scaleUpRate > ByteRate()
                                ? server.gpu->scaleUpRate * server.interconnect.scaleUpEfficiency
                                : pcieRate(server.interconnect, gbps(400));
      capacities.insert(capacities.end(), 2 * static_cast<std::size_t>(server.gpus.count),
                        rate.value());
    }
    for (const Nic& nic : cluster_.nics) {
      capacities.insert(capacities.end(), 2,
                        pcieRate(cluster_.servers[nic.server].interconnect, nic.rate).value());
    }
  }

 private:
  struct ServerPort {
    int server = 0;
    int rail = 0;
    NicLink link;
    bool isUp = true;
  };

  void addServer(int device, std::optional<int> domainGpus) {
    const Part* part = fabric_.devices[device].part;
    const bool isAlike =
        !cluster_.servers.empty() && fabric_.devices[cluster_.servers.back().device].part == part;
    Server server = cluster_.servers.empty() ? Server{.domain = -1} : cluster_.servers.back();
    if (!isAlike) {
      server.gpu = &*fabric_.catalog.at(part->server->gpu).gpu;
      server.interconnect = interconnectOf(*server.gpu);
    }
    server.device = device;
    server.gpus = {cluster_.gpuCount(), part->server->gpus};
    server.isUp = faults_.ofDevice(device) > 0;
    if (const int rack =
            device < countOf(facility_.slotOfDevice) ? facility_.slotOfDevice[device].rack : -1;
        rack >= 0 && rack < countOf(facility_.racks))
      server.room = facility_.racks[rack].room;
    gpusInDomain_ += server.gpus.count;
    if (!isAlike || gpusInDomain_ > scaleUpDomainGpus(*server.gpu, server.gpus.count, domainGpus)) {
      ++server.domain;
      gpusInDomain_ = server.gpus.count;
    }
    numbers_[device] = countOf(cluster_.servers);
    cluster_.servers.push_back(server);
    cluster_.serverOfGpu.insert(cluster_.serverOfGpu.end(), server.gpus.count, numbers_[device]);
  }

  void addDirection(Port from, Port to, int resource, bool isUp) {
    const int link = linkOf(resource);
    const auto metres = static_cast<float>(facility_.lengthOfLink[link].value());
    const int peer = fabric_.devices[to.device].role == Role::Server ? -1 : numbers_[to.device];
    if (fabric_.devices[from.device].role == Role::Server) {
      ports_.push_back({numbers_[from.device],
                        fabric_.nicOf(from, fabric_.links[link].rate),
                        {resource, peer, metres},
                        isUp});
      if (peer >= 0) isEdge_[peer] = true;
    } else if (peer >= 0 && isUp) {
      switchLinks_.push_back(
          {numbers_[from.device], peer, resource, metres, cluster_.capacities[resource]});
    }
  }

  Cluster& cluster_;
  const Fabric& fabric_;
  const Facility& facility_;
  const FaultMask& faults_;
  std::vector<int> numbers_;  ///< of each device among servers or switches
  std::vector<bool> isEdge_;
  std::vector<ServerPort> ports_;
  std::vector<SwitchLink> switchLinks_;
  int gpusInDomain_ = 0;
};

/// Which of a server's NICs lie beside which of its GPUs, when some may have no link.
class NicAffinity {
 public:
  NicAffinity(const Cluster& cluster, const Server& server)
      : linked_(std::span(cluster.nics).subspan(server.nics.first, server.nics.count)),
        gpus_(server.gpus.count),
        // Where each GPU could have several NICs, those past the last link take no part.
        rails_(std::max(linked_.back().rail + 1,
                        std::min(cluster.fabric->devices[server.device].part->server->nics,
                                 ceilDiv(linked_.back().rail + 1, gpus_) * gpus_))) {}

  /// Counted among the linked ones. Empty, at the next that has a link, if the GPU's have none.
  [[nodiscard]] IndexRange beside(int gpu) const {
    const int rail = gpu * rails_ / gpus_;
    const int first = linkedBefore(rail);
    return {first, linkedBefore(std::max(rail + 1, (gpu + 1) * rails_ / gpus_)) - first};
  }

  /// GPUs without a link of their own borrow the next NICs in turn.
  [[nodiscard]] int borrowedBy(int gpu) const {
    int nic = -1;
    for (int other = 0; other <= gpu; ++other) {
      if (const IndexRange own = beside(other); own.count == 0) nic = std::max(nic + 1, own.first);
    }
    return nic % countOf(linked_);
  }

  [[nodiscard]] int gpuBeside(int rail) const { return rail * gpus_ / rails_; }

 private:
  [[nodiscard]] int linkedBefore(int rail) const {
    return static_cast<int>(std::ranges::lower_bound(linked_, rail, {}, &Nic::rail) -
                            linked_.begin());
  }

  std::span<const Nic> linked_;
  int gpus_;
  int rails_;
};

}  // namespace

int Cluster::usableGpus() const {
  int gpus = 0;
  for (const Server& server : servers) gpus += server.isUp ? server.gpus.count : 0;
  return gpus;
}

int Cluster::senderOn(int directedLink) const {
  const Link& link = fabric->links[linkOf(directedLink)];
  return directedLink == upwards(linkOf(directedLink)) ? link.lower.device : link.upper.device;
}

IndexRange Cluster::nicsOf(int gpu) const {
  const Server& server = serverOf(gpu);
  const int local = gpu - server.gpus.first;
  if (server.nics.count == server.gpus.count) return {server.nics.first + local, 1};
  if (server.nics.count == 0) return server.nics;
  const NicAffinity affinity(*this, server);
  const IndexRange own = affinity.beside(local);
  if (own.count > 0) return {server.nics.first + own.first, own.count};
  return {server.nics.first + affinity.borrowedBy(local), 1};
}

int Cluster::gpuNearest(int nic) const {
  const Server& server = servers[nics[nic].server];
  if (server.nics.count == server.gpus.count) return server.gpus.first + nic - server.nics.first;
  return server.gpus.first + NicAffinity(*this, server).gpuBeside(nics[nic].rail);
}

int Cluster::nicOnRail(int server, int rail) const {
  const IndexRange own = servers[server].nics;
  for (int nic = std::min(own.first + rail, own.end() - 1); nic >= own.first; --nic) {
    if (nics[nic].rail == rail) return nic;
  }
  return -1;
}

QString Cluster::linkName(int directedLink) const {
  return fabric->deviceName(senderOn(directedLink)) + " → " +
         fabric->deviceName(receiverOn(directedLink));
}

ResourceId Cluster::idOf(int resource) const {
  using Kind = ResourceId::Kind;
  if (resource < directedLinks()) return {.name = linkName(resource)};
  if (resource < pcieOut(0)) {
    const int gpu = (resource - scaleUpOut(0)) / 2;
    return {resource == scaleUpOut(gpu) ? Kind::ScaleUpOut : Kind::ScaleUpIn,
            serverName(serverOfGpu[gpu]), gpu - serverOf(gpu).gpus.first};
  }
  const int nic = (resource - pcieOut(0)) / 2;
  return {resource == pcieOut(nic) ? Kind::PcieOut : Kind::PcieIn, serverName(nics[nic].server),
          nics[nic].rail};
}

double wireEfficiency(Transport transport, int mtu) {
  return 1.0 * mtu /
         (mtu + (transport == Transport::Roce ? roceHeaderBytes : infiniBandHeaderBytes));
}

Cluster buildCluster(const Fabric& fabric, const Facility& facility, const Settings& settings,
                     const FaultMask& faults, const CancelToken& cancel) {
  Cluster cluster{&fabric, fabric.transport(), &facility, faults};
  cluster.facility = &facility;
  cluster.faults = faults;
  cluster.soldBalancing = balancingSoldWith(fabric.design, fabric.catalog);
  cluster.hopLatency =
      settings.find(setting::hopLatency)
          .value_or(cluster.transport == Transport::Roce ? roceHopLatency : infiniBandHopLatency);
  ClusterBuilder builder(cluster, facility, faults);
  builder.addDevices(settings.find(setting::scaleUpGpus));
  builder.addLinks(wireEfficiency(cluster.transport, settings.get(setting::mtu)) *
                       settings.get(setting::linkEfficiency),
                   cancel);
  cancel.throwIfCancelled();
  builder.addNics();
  builder.addPathsInServers();
  const bool isAmd = !cluster.servers.empty() &&
                     cluster.servers.front().interconnect.family == GpuFamily::Instinct;
  cluster.library = {
      .library = settings.find(setting::library).value_or(isAmd ? Library::Rccl : Library::Nccl),
      .protocol = settings.find(setting::protocol),
      .usesSharp = settings.get(setting::sharp),
      .buffer = settings.get(setting::channelBuffer),
      .channels = settings.find(setting::channels),
      .usesNvls = settings.get(setting::nvls),
      .isHierarchical = settings.get(setting::hierarchicalCollectives)};
  return cluster;
}

}  // namespace weft
