#pragma once

#include <functional>

#include "model/core/cancel.h"
#include "model/core/settings/traffic_settings.h"
#include "model/physical/racks/facility.h"
#include "simengine/flow/flow_problem.h"
#include "simengine/network/fault_mask.h"
#include "simengine/network/gpu_family.h"
#include "simengine/network/switch_graph.h"

namespace weft {

class Router;
namespace ccl {
struct Fitted;
}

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
constexpr int linkOf(int directedLink) {
  return directedLink / 2;
}

/// What both hosts and their NICs add to a message, from 64-byte transfers (DeepSeek, ISCA 2025).
inline constexpr Seconds hostLatency = microseconds(2.5);

/// What a resource is, in terms that outlive its cluster.
struct ResourceId {
  enum class Kind { Link, ScaleUpOut, ScaleUpIn, PcieOut, PcieIn };

  Kind kind = Kind::Link;
  QString name;   ///< of the server, or Cluster::linkName()
  int place = 0;  ///< of the GPU or the NIC in its server
};

/// One link of a NIC. It ends at a switch or, back to back, at another NIC.
struct NicLink {
  int outwards = 0;  ///< a resource
  int peerSwitch = -1;
  float metres = 0;
};

struct Nic {
  int server = 0;
  int rail = 0;                ///< its place in the server
  int address = 0;             ///< counts leaf by leaf, for routing by destination
  BitRate rate;                ///< of all its links, when none has a fault
  std::vector<NicLink> links;  ///< those that are up
};

struct Server {
  int device = 0;
  IndexRange gpus;
  IndexRange nics;  ///< only those that were given a link
  const GpuSpec* gpu = nullptr;
  GpuInterconnect interconnect;
  int domain = 0;  ///< servers of one scale-up domain talk without the fabric
  int room = 0;
  bool isUp = true;
};

/// What the collective library is told.
struct LibraryOptions {
  Library library = Library::Nccl;
  std::optional<Protocol> protocol;
  bool usesSharp = false;
  Bytes buffer{4 << 20};        ///< of one channel
  std::optional<int> channels;  ///< for each NIC, and to each peer
  bool usesNvls = true;
  bool isHierarchical = false;
  const ccl::Fitted* fitted = nullptr;  ///< other constants than the shipped ones, for a fit
};

/// May scale a problem's capacities and limit its transfers' rates just before it is solved. While
/// `router.poolsLinks()`, the first link of a pool stands for all of it. It is called from several
/// threads at once.
using CongestionModel = std::function<void(const Router& router, FlowProblem& problem)>;

/// The compute network as the simulator sees it. GPUs are numbered from 0, server by server.
/// It refers to the fabric and the facility, which must outlive it.
struct Cluster {
  const Fabric* fabric = nullptr;
  Transport transport = Transport::Roce;
  const Facility* facility = nullptr;
  FaultMask faults;  ///< that it was built with
  std::vector<Server> servers;
  std::vector<Nic> nics;
  std::vector<int> serverOfGpu;
  std::vector<int> deviceOfSwitch;
  std::vector<int> spines;  ///< switches
  std::shared_ptr<const SwitchGraph> graph;
  /// Payload bytes a second, by resource. A link that is down keeps its figure, and gets no route.
  std::vector<double> capacities;
  Seconds hopLatency;
  std::optional<Balancing> soldBalancing;  ///< what the switches do unless a setting says otherwise
  Seconds delayPerMetre{5.05e-9};          ///< light in fibre (SONiC's headroom script)
  LibraryOptions library;
  CongestionModel congestion;  ///< empty for ideal max-min sharing

  [[nodiscard]] int gpuCount() const { return static_cast<int>(serverOfGpu.size()); }
  /// Those of the servers that are up.
  [[nodiscard]] int usableGpus() const;
  [[nodiscard]] const Server& serverOf(int gpu) const { return servers[serverOfGpu[gpu]]; }

  [[nodiscard]] int directedLinks() const { return 2 * static_cast<int>(fabric->links.size()); }
  [[nodiscard]] int scaleUpOut(int gpu) const { return directedLinks() + 2 * gpu; }
  [[nodiscard]] int scaleUpIn(int gpu) const { return scaleUpOut(gpu) + 1; }
  [[nodiscard]] int pcieOut(int nic) const { return scaleUpOut(gpuCount()) + 2 * nic; }
  [[nodiscard]] int pcieIn(int nic) const { return pcieOut(nic) + 1; }
  /// The devices at the ends of a directed link.
  [[nodiscard]] int senderOn(int directedLink) const;
  [[nodiscard]] int receiverOn(int directedLink) const { return senderOn(reversed(directedLink)); }

  /// The NICs nearest to a GPU: its share of its server's. Empty if the server has no link.
  [[nodiscard]] IndexRange nicsOf(int gpu) const;
  [[nodiscard]] int gpuNearest(int nic) const;
  /// -1 if the server has none there.
  [[nodiscard]] int nicOnRail(int server, int rail) const;

  [[nodiscard]] QString serverName(int server) const {
    return fabric->deviceName(servers[server].device);
  }
  /// As in "leaf-6 → spine-3".
  [[nodiscard]] QString linkName(int directedLink) const;
  [[nodiscard]] ResourceId idOf(int resource) const;
};

/// With ideal sharing: a Study adds the congestion model.
Cluster buildCluster(const Fabric& fabric, const Facility& facility, const Settings& settings,
                     const FaultMask& faults = {}, const CancelToken& cancel = {});

/// The share of a link's rate that is payload.
double wireEfficiency(Transport transport, int mtu);

}  // namespace weft
