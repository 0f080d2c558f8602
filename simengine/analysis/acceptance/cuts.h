#pragma once

#include <optional>
#include <vector>

#include "simengine/network/cluster.h"

namespace weft {

/// What the drawn graph can carry between some NICs and all the others, at best.
struct Cut {
  enum class Kind { HalfOfServers, HalfOfNics, Leaf, SpineSet, Room };

  Kind kind = Kind::HalfOfServers;
  BitRate demand;  ///< the NICs of the smaller side
  BitRate flow;
  std::vector<int> links;  ///< between switches, that are full

  [[nodiscard]] double share() const { return flow / demand; }
  [[nodiscard]] bool isBisection() const {
    return kind == Kind::HalfOfServers || kind == Kind::HalfOfNics;
  }
};

struct PathDiversity {
  int paths = 0;  ///< that share no link
  int from = 0;   ///< devices
  int to = 0;
  std::vector<int> links;  ///< whose loss parts the two
};

struct CutSurvey {
  /// The worst of each kind: halves by server and by leaf, a leaf, a pod and a room. The least of
  /// all bisections is NP-hard to find, so these are the ones that a Clos fabric can be short in.
  std::vector<Cut> cuts;
  std::optional<PathDiversity> diversity;  ///< the least between joined leaves
};

CutSurvey surveyCuts(const Cluster& cluster, const Facility& facility, const CancelToken& cancel);

}  // namespace weft
