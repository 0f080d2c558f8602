#pragma once

#include <algorithm>

#include "model/core/settings/side_network_settings.h"
#include "model/sizing/sizing.h"

namespace weft {

/// The links that each device of a group has to a network beside the compute network.
struct GroupLinks {
  ItemId bundle;  ///< null where ports are only kept free
  ItemId group;
  Network network = Network::Frontend;
  int count = 0;
  int links = 0;
  BitRate rate;
};

/// A design while it is being sized. Its groups have the counts that they reach after growth until
/// the last step, which takes away what is not needed yet.
struct Draft {
  const Settings& requirements;
  Catalog& catalog;
  const Part* server = nullptr;  ///< of a rack-scale system, its tray; the counts are of these
  int serversAtFirst = 0;
  int serversNow = 0;  ///< in the phase that is being sized
  int serversAtLast = 0;
  Design design{.isSized = true};
  std::vector<Reason> reasons;
  std::map<ItemId, int> countsNow;  ///< of the groups that do not simply follow their block

  // What the earlier steps leave for the later ones.
  std::vector<GroupLinks> storageNodes;
  std::vector<GroupLinks> gateways;
  std::vector<GroupLinks> managementNodes;
  ItemId guestSwitches;       ///< the compute switches that take the links of guests()
  ItemId outOfBandUplinksTo;  ///< front-end leaves that have ports for out-of-band switches
  int outOfBandUplinked = 0;  ///< for so many

  [[nodiscard]] int gpus(int servers) const { return servers * server->server->gpus; }
  /// The devices of the group that this phase needs.
  [[nodiscard]] int countNow(const Group& group) const;
  [[nodiscard]] bool grows() const { return serversAtLast > serversAtFirst; }
  [[nodiscard]] bool wants(Network network) const {
    return std::ranges::count(requirements.get(setting::networks), network) > 0;
  }
  void add(Group group, const QString& why) {
    reasons.push_back({group.id, why});
    design.groups.push_back(std::move(group));
  }
  void add(Bundle bundle, const QString& why) {
    reasons.push_back({bundle.id, why});
    design.bundles.push_back(std::move(bundle));
  }
};

/// The steps of sizing, in order; each has its own file.
/// Storage nodes, management nodes and gateways, without their links.
void addServices(Draft& draft);
void addComputeNetwork(Draft& draft);
void addSideNetworks(Draft& draft);
void addAppliances(Draft& draft);
void addOutOfBandNetwork(Draft& draft);

/// Adds the appliances that manage an InfiniBand network of this speed, and returns their links.
std::optional<GroupLinks> addFabricManagers(Draft& draft, const ItemId& id, const QString& name,
                                            Network network, BitRate rate);
/// For each InfiniBand network.
int fabricManagersWanted(const Draft& draft);
/// The servers' ports of one use, if they have any.
std::optional<GroupLinks> serverPorts(const Draft& draft, PortUse use);
/// What shares the compute network's switches.
std::vector<GroupLinks> guests(const Draft& draft);

/// How many storage nodes serve this many servers.
int storageNodesFor(const Draft& draft, int servers);
const Part& storageNodePart(const Draft& draft);

}  // namespace weft
