#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/core/cancel.h"
#include "model/physical/fabric/fabric.h"
#include "simengine/network/share_tally.h"
#include "simengine/network/switch_graph.h"

namespace weft {

/// Traffic that is sprayed from one edge switch to another.
struct LeafSpray {
  int source = 0;
  int destination = 0;
  double amount = 0;
};

/// The state in which packets that avoid queues come to rest: towards each destination, a switch
/// uses only the ways that cost least (Wardrop's equilibrium).
///
/// A link that is busy for the time t costs t^6, so a way costs about what its busiest link does.
/// Each switch begins with the split by reach. In each round it multiplies a link's part by
/// (mean cost / cost of the way through that link)^(1/8). This is the routing by marginal costs of
/// Gallager (1977) with a multiplicative step. The powers are not fitted: their product is below 1,
/// so that two tiers that both give way do not swing.
class SprayBalance {
 public:
  /// Unless it goes `linkByLink`, the first link of each pool stands for all of it.
  SprayBalance(const SwitchGraph& graph, const std::vector<double>& capacities, bool linkByLink);

  /// `loads` are the bytes on each resource, with these among them, split by reach. False if there
  /// are too many ways to follow.
  bool assign(std::vector<LeafSpray> bytes, const ShareTally& loads);
  /// Stops when no link is busy for longer than `enough`. Returns whether anything was gained.
  bool settle(double enough, const CancelToken& cancel);
  /// Adds what the shares of some of the assigned sprays gain and lose on each resource.
  void addChange(std::span<const LeafSpray> sprays, bool isPooled, ShareTally& footprint);
  /// The ways visited since assign().
  [[nodiscard]] std::int64_t work() const { return work_; }

 private:
  /// A switch or a class on the way to one destination. Ways lead only to later nodes.
  struct Node {
    int place = 0;
    IndexRange ways;
    double entering = 0;  ///< bytes
    double passing = 0;
    double cost = 0;
  };
  struct Way {
    int to = 0;  ///< a node
    int lane = 0;
    double splitByReach = 0;
    double split = 0;
  };
  /// A link, or a pool of them.
  struct Lane {
    int resource = 0;
    int links = 1;
    double secondsPerByte = 0;
    double othersBytes = 0;
    double bytes = 0;
    double cost = 0;

    [[nodiscard]] double busy() const { return (othersBytes + bytes) * secondsPerByte; }
  };
  struct Destination {
    int leaf = 0;
    IndexRange nodes;
  };

  [[nodiscard]] int placeOf(int switchIndex) const;
  void addDestination(std::span<const LeafSpray> sprays);
  int laneOf(int resource, int links);
  std::span<Way> waysOf(const Node& node);
  /// Returns for how long the busiest lane that the sprays use is busy.
  double carry();
  void giveWay(double busiest);
  void dropTrickles();
  [[nodiscard]] double totalCost(double unit) const;

  const SwitchGraph& graph_;
  const std::vector<double>& capacities_;
  bool linkByLink_;
  std::vector<Destination> destinations_;  ///< ascending
  std::vector<Node> nodes_;
  std::vector<Way> ways_;
  std::vector<Lane> lanes_;
  std::vector<int> laneOfResource_;
  std::vector<int> nodeOfPlace_;
  std::int64_t work_ = 0;
};

}  // namespace weft
