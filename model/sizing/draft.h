#pragma once

#include <algorithm>

#include "model/core/settings/fabric_settings.h"
#include "model/sizing/sizing.h"

namespace weft {

/// A design while it is being sized. Its groups have the counts that they reach after growth until
/// the last step, which takes away what is not needed yet.
struct Draft {
  const Settings& requirements;
  Catalog& catalog;
  const Part* server = nullptr;
  int serversAtFirst = 0;
  int serversNow = 0;  ///< in the phase that is being sized
  int serversAtLast = 0;
  Design design{.isSized = true};
  std::vector<Reason> reasons;
  std::map<ItemId, int> countsNow;  ///< of the groups that do not simply follow their block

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
void addComputeNetwork(Draft& draft);
void addSideNetworks(Draft& draft);
void addAppliances(Draft& draft);
/// Firewalls and load balancers, without their links. Returns their groups.
std::vector<Group> addGateways(Draft& draft);
void addOutOfBandNetwork(Draft& draft);

/// How many storage nodes serve this many servers.
int storageNodesFor(const Draft& draft, int servers);
const Part& storageNodePart(const Draft& draft);

}  // namespace weft
