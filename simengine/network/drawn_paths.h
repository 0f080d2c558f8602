#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "simengine/network/cluster.h"

/// What the drawn links of any network carry between servers and devices that serve them, such as
/// storage nodes. Such traffic is many small connections, so it is taken to be balanced perfectly.
/// Server i moves λ wᵢ, and the rate is the largest λ Σ wᵢ that a flow can carry: Newton's method
/// on least cuts finds it (Dinkelbach, 1967).
namespace weft {

struct Crossing {
  std::map<int, double> servers;  ///< by device, each one's weight
  std::vector<int> farDevices;
  std::optional<ByteRate> eachFarDevice;
  /// The share of a link that this traffic may have, in the direction away from the servers.
  std::function<double(int directedLink)> shareOf;
};

enum class CrossingLimit { ServerLinks, Uplinks, FarLinks, FarDevices };

struct CrossingRate {
  ByteRate rate;  ///< of all servers together; zero if none has a way
  CrossingLimit limit = CrossingLimit::ServerLinks;
  int serversCutOff = 0;  ///< they have no way, and the others take their part
};

/// Only switches forward, and the cluster's faults count. Throws Cancelled.
CrossingRate rateAcross(const Cluster& cluster, const Crossing& crossing,
                        const CancelToken& cancel = {});

}  // namespace weft
