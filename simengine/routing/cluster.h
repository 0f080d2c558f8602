#pragma once

#include "model/facility/facility.h"
#include "simengine/routing/switch_graph.h"

namespace weft {

/// Resource 2i carries link i upwards and 2i + 1 downwards, so link loads index like resources.
constexpr int upwards(int link) {
  return 2 * link;
}
constexpr int downwards(int link) {
  return 2 * link + 1;
}
constexpr int reversed(int directedLink) {
  return directedLink ^ 1;
}

/// One link of a NIC. It ends at a switch or, back to back, at another NIC.
struct NicLink {
  int outwards = 0;  ///< a resource
  int peerSwitch = -1;
  int peerNic = -1;
};

struct Nic {
  int server = 0;
  std::vector<NicLink> links;
};

struct Server {
  int device = 0;
  IndexRange gpus;
  IndexRange nics;  ///< only those that have a link
  const GpuSpec* gpu = nullptr;
};

/// The compute network as the simulator sees it. GPUs are numbered from 0, server by server.
/// It refers to the fabric, which must outlive it.
struct Cluster {
  const Fabric* fabric = nullptr;
  Transport transport = Transport::Roce;
  std::vector<Server> servers;
  std::vector<Nic> nics;
  std::vector<int> serverOfGpu;
  int switches = 0;
  std::vector<SwitchLink> switchLinks;
  std::vector<double> capacities;  ///< payload bytes a second, by resource
  Seconds hopLatency;

  [[nodiscard]] int gpuCount() const { return static_cast<int>(serverOfGpu.size()); }
  [[nodiscard]] int directedLinks() const { return 2 * static_cast<int>(fabric->links.size()); }
  [[nodiscard]] int scaleUpOut(int gpu) const { return directedLinks() + 2 * gpu; }
  [[nodiscard]] int scaleUpIn(int gpu) const { return scaleUpOut(gpu) + 1; }
  /// The NICs nearest to a GPU: its share of its server's. Empty if the server has no link.
  [[nodiscard]] IndexRange nicsOf(int gpu) const;
  [[nodiscard]] QString serverName(int server) const {
    return fabric->deviceName(servers[server].device);
  }
};

Cluster buildCluster(const Fabric& fabric, const Settings& settings);

/// The share of a link's rate that is payload.
double wireEfficiency(Transport transport, int mtu);

}  // namespace weft
