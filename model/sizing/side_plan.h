#pragma once

#include "model/sizing/draft.h"

/// The arithmetic of a storage or front-end network. docs/sizing.md states the rules.
namespace weft {

/// Devices that share leaves, in a network that is large enough to give each kind its own.
struct LeafSet {
  QString id;    ///< of its leaves, after the network's name
  QString name;  ///< likewise
  std::vector<GroupLinks> hosts;
  double oversubscription = 1;
  BitRate keptFree;  ///< for the customer's network
  int fewestLeaves = 0;
  std::optional<int> hostsPerPair;
  ItemId block;      ///< in each instance of which its leaves stand
  int perBlock = 0;  ///< the hosts there
};

struct SideNeeds {
  std::vector<LeafSet> sets;  ///< the servers' first
  bool mayBeOnePair = true;
  bool mayMixHosts = true;              ///< over any number of alike leaves
  std::optional<GroupLinks> outOfBand;  ///< uplinks that a small network takes as well
};

enum class SideShape { OnePair, Mixed, BySet };

struct SideLeaves {
  int perBlock = 0;
  int count = 0;
  int uplinks = 0;  ///< of each; in one pair, to the other
};

struct SidePlan {
  const Part* part = nullptr;
  SideShape shape = SideShape::OnePair;
  std::vector<SideLeaves> leaves;  ///< one entry, or one for each set
  int spines = 0;
  int spinePorts = 0;  ///< that each must have

  [[nodiscard]] bool needsChassis() const {
    return spinePorts > part->mainBank().ports(part->mainBank().portRate);
  }
  /// Of its switches, to compare plans by.
  [[nodiscard]] double price() const;
};

/// Nothing if the switch cannot carry the needs.
std::optional<SidePlan> planSideNetwork(const Part& part, const SideNeeds& needs);

/// Beyond this a host is a whole rack, whose links go to one pair of leaves.
inline constexpr int mostLeavesOfAHost = 4;
/// Over how many of a block's `leaves` a host's links are spread.
int leavesOfAHost(const GroupLinks& hosts, int leaves);

}  // namespace weft
