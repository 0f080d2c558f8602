#pragma once

#include "model/core/cancel.h"
#include "model/core/error.h"
#include "simengine/flow/footprint.h"
#include "simengine/network/cluster.h"

namespace weft {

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

  static RoutingOptions from(const Settings& settings, Transport transport);
  /// Whether another seed can give other paths.
  [[nodiscard]] bool isRandom() const {
    return !hasIdealUplinks && (balancing == Balancing::Ecmp || balancing == Balancing::Flowlet);
  }
  /// The options of one of several runs over seeds; run 0 is these.
  [[nodiscard]] RoutingOptions forRun(int run) const;
  [[nodiscard]] RoutingOptions sprayed() const;
};

struct Route {
  int switches = 0;
  Seconds latency;  ///< one way, of switches and cables
};

/// One way between two NICs.
struct Path {
  std::vector<int> links;  ///< directed, in order
  double share = 1;        ///< of the connection's bytes
};

/// A NIC's part in an exchange of all with all: it has `sends` × the other's `receives` connections
/// to each NIC outside its own scale-up domain.
struct Endpoint {
  int nic = 0;
  double sends = 0;
  double receives = 0;
};

/// Lays connections on the shortest paths of the cluster, and adds them up into a footprint.
/// Each thread needs its own.
class Router {
 public:
  /// Gets each queue pair's links in order, or all links of a sprayed connection.
  using Watcher = std::function<void(int fromNic, int toNic, std::span<const Share> links)>;

  explicit Router(const Cluster& cluster);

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
  Route connect(int fromNic, int toNic, std::uint64_t label);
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
  void addResource(int resource, double share) { footprint_.add(resource, share); }
  /// Makes one transfer of all that was added since the last one. Returns its index.
  int addTransfer(FlowProblem& problem, Transfer transfer);

  /// Adds nothing. Empty if there is no way.
  std::optional<Route> findRoute(int fromNic, int toNic);
  /// Every shortest path, with the share that spraying gives it. Over three tiers there are
  /// thousands. Adds nothing. Throws Unreachable.
  std::vector<Path> allPaths(int fromNic, int toNic);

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
  void weighEntries();
  void addHosts(int fromNic, int toNic);
  void addFlow(const Entry& entry, int toNic, std::uint64_t flow, double share, int pinned = -1);
  int chooseLink(const SwitchGraph::Steps& steps, int at, std::uint64_t flow, int pinned);
  [[nodiscard]] double splitTo(const SwitchGraph::Steps& steps,
                               const SwitchGraph::LinkGroup& linkGroup) const;
  void extendPaths(const Entry& entry, int at, Path& path, std::vector<Path>& paths) const;
  void carrySprays();
  void laySprays(std::optional<std::uint64_t> hashNoise = {});
  void commitLinks(int fromNic, int toNic);

  const Cluster& cluster_;
  const SwitchGraph& graph_;
  RoutingOptions options_;
  double hostCost_ = 1;
  Watcher watcher_;
  Footprint footprint_;
  std::vector<Entry> entries_;
  std::vector<Share> links_;        ///< of the flow that is being laid
  std::vector<float> flowletLoad_;  ///< by directed link
  std::vector<int> divisors_;       ///< of static routing, by tier
  std::vector<Spray> sprays_;       ///< not yet carried across the switches
  Footprint sprayedOnGroups_;
  std::vector<double> arriving_;  ///< by class
  std::vector<std::vector<int>> classesByHops_;
};

/// Solves what a router has laid, after the cluster's congestion model has had its say. Every
/// simulation goes through here.
std::vector<double> solveTraffic(const Router& router, FlowProblem& problem,
                                 const CancelToken& cancel);

}  // namespace weft
