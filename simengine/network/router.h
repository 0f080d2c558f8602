#pragma once

#include <memory>

#include "model/core/cancel.h"
#include "model/core/error.h"
#include "simengine/flow/footprint.h"
#include "simengine/network/cluster.h"

namespace weft {

class Flowlets;
class HashedFlows;
class ShareTally;
class Steering;

/// Two servers that must talk have no path between them.
class Unreachable : public InputError {
 public:
  Unreachable(const Cluster& cluster, int fromServer, int toServer);

  QString from;
  QString to;
};

struct RoutingOptions {
  Balancing balancing = Balancing::Ecmp;
  int queuePairs = 1;
  std::uint64_t seed = 1;
  /// Leaves out the links between switches, to measure by experiment what they cost.
  bool hasIdealUplinks = false;
  /// Off, a sprayed footprint names every link, which is slower and gives the same times.
  bool mayPoolLinks = true;
  /// Ultra Ethernet's senders stop spraying over the paths that mark or trim their packets.
  bool sendersSteer = false;

  static RoutingOptions from(const Settings& settings, const Cluster& cluster);
  /// Whether another seed can give other paths.
  [[nodiscard]] bool isRandom() const {
    return !hasIdealUplinks && (balancing == Balancing::Ecmp || balancing == Balancing::Flowlet);
  }
  /// Whether sprayed packets move away from slow and busy paths.
  [[nodiscard]] bool steersPackets() const {
    return balancing == Balancing::Adaptive || (balancing == Balancing::Spray && sendersSteer);
  }
  /// Only hashing makes use of several queue pairs.
  [[nodiscard]] int flowsPerConnection() const {
    return balancing == Balancing::Ecmp || balancing == Balancing::Flowlet ? queuePairs : 1;
  }
  /// The options of one of several runs over seeds; run 0 is these.
  [[nodiscard]] RoutingOptions forRun(int run) const;
  [[nodiscard]] RoutingOptions sprayed() const;
};

struct Route {
  int switches = 0;
  Seconds latency;  ///< one way, of switches and cables
};

/// A NIC's part in an exchange of all with all: it has `sends` × the other's `receives` connections
/// to each NIC outside its own scale-up domain.
struct Endpoint {
  int nic = 0;
  double sends = 0;
  double receives = 0;
};

/// Lays connections on the shortest paths of the cluster, and adds them up into footprints. Each
/// thread needs its own. The calls for one FlowProblem come in this order:
///
///  1. setOptions(). It forgets what was being laid, and sets the host efficiency back to 1.
///  2. For each transfer, any number of connect...() and addResource(), which all add to one
///     footprint, and then addTransfer(), which hands that to the problem and begins the next.
///  3. solveTraffic(), before the options change: the congestion model reads from them what a
///     footprint stands for.
///
/// findRoute() may come at any time. After an exception, begin again at 1.
///
/// A switch only ever chooses among its links that are one hop closer to the destination's leaf:
///
///  - Ecmp: each queue pair is one flow with an equal share. A hash of the seed, both NICs, the
///    label and the queue pair, salted by the switch, picks its link.
///  - Flowlet: the same flows, but each takes the link that it leaves least loaded for the capacity
///    behind it, given those laid since setOptions(). The hash only breaks ties, so the order of
///    calls matters.
///  - Static: one flow from each port. Each tier takes the next digit of the receiver's address, in
///    the base of its number of links (D-mod-k), so the sender and the seed do not matter.
///  - Spray: a connection is split equally over the links, whatever they can carry.
///  - Adaptive, and Spray where senders steer: it is split by the capacity that lies behind each
///    link (SwitchGraph::reachThrough()), and steer() then moves it away from other traffic.
class Router {
 public:
  /// Gets each queue pair's links in order, or all links of a sprayed connection.
  using Watcher = std::function<void(int fromNic, int toNic, std::span<const Share> links)>;

  explicit Router(const Cluster& cluster);
  ~Router();

  [[nodiscard]] const Cluster& cluster() const { return cluster_; }
  [[nodiscard]] const RoutingOptions& options() const { return options_; }
  /// Also forgets any connections that have not been taken.
  void setOptions(const RoutingOptions& options);
  /// Whether a footprint holds SwitchGraph::poolOf() a link in place of the link.
  [[nodiscard]] bool poolsLinks() const {
    return usesAllPaths(options_.balancing) && options_.mayPoolLinks;
  }
  /// The share of the PCIe path's rate that the software behind the next connections achieves.
  void setHostEfficiency(double efficiency) { hostCost_ = 1 / efficiency; }
  void setWatcher(Watcher watcher) { watcher_ = std::move(watcher); }

  /// Adds a connection with a share of 1. `label` tells connections between the same NICs apart, as
  /// a source port does. Throws Unreachable.
  Route connect(int fromNic, int toNic, std::uint64_t label) {
    return connectChannels(fromNic, toNic, {&label, 1});
  }
  /// As connect() with each of one or more labels, but quicker.
  Route connectChannels(int fromNic, int toNic, std::span<const std::uint64_t> labels);
  /// The same, as one flow through this one of Cluster::spines, unless it stays in a leaf. Links
  /// must not be pooled. Throws InputError if no shortest path climbs to that spine.
  Route connectThrough(int fromNic, int toNic, std::uint64_t label, int spine);
  /// All connections among the endpoints, leaf by leaf. Under ECMP, each link's number of flows is
  /// drawn from its distribution, not hashed flow by flow. Returns the longest route.
  Route connectAll(std::span<const Endpoint> endpoints, std::uint64_t label,
                   const CancelToken& cancel);
  /// A tree in which switches combine what goes up and copy what comes down, so that a link carries
  /// the data once. A NIC sends `sent` of it and receives `received`. Returns the longest branch.
  Route connectInNetwork(std::span<const int> nics, double sent, double received);
  void addResource(int resource, double share);
  /// Makes one transfer of all that was added since the last one. Returns its index.
  int addTransfer(FlowProblem& problem, Transfer transfer);

  /// Where packets are steered, splits the problem's sprayed transfers again, now that all its load
  /// is known. solveTraffic() does it, and doing it twice changes nothing.
  void steer(FlowProblem& problem, const CancelToken& cancel) const;

  /// Adds nothing. Empty if there is no way.
  std::optional<Route> findRoute(int fromNic, int toNic);

 private:
  struct Entry {
    const NicLink* from;
    const NicLink* to;
    double share;  ///< when sprayed
  };
  struct Spray {
    int destination;  ///< switches
    int source;
    double share;
  };

  Route requireRoute(int fromNic, int toNic);
  Route requireRouteQuickly(int fromNic, int toNic);
  void weighEntries();
  void addHosts(int fromNic, int toNic, int channels = 1);
  void addSprayed(int fromNic, int toNic, const Route& route, int channels);
  void addHashed(int fromNic, int toNic, std::uint64_t label);
  bool addInBulk(int fromNic, int toNic, std::span<const std::uint64_t> labels);
  void addFlow(const Entry& entry, int toNic, std::uint64_t flow, double share, int pinned = -1);
  int chooseLink(const SwitchGraph::Steps& steps, int at, std::uint64_t flow, double share,
                 int pinned);
  void addSpray(const Entry& entry, double share);
  void carrySprays();
  void laySprays(std::optional<std::uint64_t> hashNoise = {});
  void commitLinks(int fromNic, int toNic);

  const Cluster& cluster_;
  const SwitchGraph& graph_;
  const Corridors& corridors_;
  RoutingOptions options_;
  double hostCost_ = 1;
  Watcher watcher_;
  std::unique_ptr<ShareTally> footprint_;
  std::unique_ptr<HashedFlows> hashed_;  ///< not yet in the footprint
  std::unique_ptr<Steering> steering_;
  std::unique_ptr<Flowlets> flowlets_;  ///< only under that balancing
  std::vector<NicLink> soleLinks_;      ///< by NIC; with no switch unless it has just one link
  std::vector<Entry> entries_;
  std::vector<Share> links_;   ///< of the flow that is being laid
  std::vector<int> divisors_;  ///< of static routing, by tier
  std::vector<Spray> sprays_;  ///< not yet carried across the switches
  Footprint sprayedOnGroups_;
  std::vector<double> arriving_;  ///< by class
  std::vector<std::vector<int>> classesByHops_;
};

/// Solves what a router has laid, after the cluster's congestion model has had its say. Every
/// simulation goes through here.
std::vector<double> solveTraffic(const Router& router, FlowProblem& problem,
                                 const CancelToken& cancel);

}  // namespace weft
