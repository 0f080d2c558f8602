#pragma once

#include <map>

#include "model/base/error.h"
#include "model/settings/traffic_settings.h"
#include "simengine/flow/footprint.h"
#include "simengine/routing/cluster.h"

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

  static RoutingOptions from(const Settings& settings, Transport transport);
};

/// Lays connections on the shortest paths of the cluster, and adds them up into a footprint.
class Router {
 public:
  explicit Router(const Cluster& cluster);

  [[nodiscard]] const Cluster& cluster() const { return cluster_; }
  [[nodiscard]] const RoutingOptions& options() const { return options_; }
  /// Also forgets any connections that have not been taken.
  void setOptions(const RoutingOptions& options);

  /// Adds a connection with a share of 1, and returns how many switches it crosses. `label` tells
  /// connections between the same NICs apart, as a source port does. Throws Unreachable.
  int connect(int fromNic, int toNic, std::uint64_t label);
  void addResource(int resource, double share) { footprint_.add(resource, share); }
  /// Makes one transfer of all that was added since the last one. Returns its index.
  int addTransfer(FlowProblem& problem, Transfer transfer);

 private:
  struct Entry {
    const NicLink* from;
    const NicLink* to;
  };

  int findShortestEntries(int fromNic, int toNic);
  void addEntry(const Entry& entry, double share);
  void hashAcross(int from, int to, std::uint64_t flowHash, double share);
  void sprayTowards(int destination, const std::map<int, double>& sources);
  int linksCloser(int from, const std::vector<std::uint16_t>& hops) const;

  const Cluster& cluster_;
  SwitchGraph graph_;
  RoutingOptions options_;
  Footprint footprint_;
  std::vector<Entry> entries_;
  std::map<int, std::map<int, double>> sprayedByDestination_;
};

}  // namespace weft
