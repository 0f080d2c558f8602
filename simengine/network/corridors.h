#pragma once

#include <optional>
#include <vector>

#include "simengine/network/switch_graph.h"

namespace weft {

/// All shortest paths between two leaves, where every switch on the way has just one link group to
/// choose from.
struct Corridor {
  /// A copy of what routing needs of a link group.
  struct Leg {
    int group = 0;
    int offset = 0;
    int links = 0;
  };

  const Leg* up = nullptr;
  const Leg* middle = nullptr;  ///< hops - 2 of them
  const Leg* down = nullptr;
  int hops = 0;

  [[nodiscard]] const Leg& leg(int hop) const {
    if (hop == 0) return *up;
    return hop == hops - 1 ? *down : middle[hop - 1];
  }
};

/// A leaf whose uplinks all end in one class of switches, its hub, can be reached only through that
/// hub, and from any of its switches. So one small table between hubs gives the ways between all
/// such leaves, which in a sound fat tree are all there are.
class Corridors {
 public:
  struct Distance {
    int hops = SwitchGraph::noPath;
    float metres = 0;
  };

  explicit Corridors(const SwitchGraph& graph);

  /// Between any two different edge switches.
  [[nodiscard]] Distance distance(int from, int to) const;
  /// Empty where faults or uneven wiring give a switch unlike links to choose from.
  [[nodiscard]] std::optional<Corridor> between(int from, int to) const;

 private:
  struct Leaf {
    int hub = -1;
    Corridor::Leg up;
    Corridor::Leg down;
    float metres = 0;  ///< to the hub
  };
  struct Middle {
    Distance distance;
    int firstLeg = -1;  ///< if it is a corridor
  };

  /// Returns the class of each hub.
  std::vector<int> findHubs();
  Middle findMiddle(const SwitchGraph::Steps& steps, int fromClass);
  [[nodiscard]] const Middle* middleOf(int from, int to) const;

  const SwitchGraph& graph_;
  std::vector<Leaf> leaves_;  ///< by switch
  int hubs_ = 0;
  std::vector<Middle> middles_;  ///< by the destination's hub, then the source's
  std::vector<Corridor::Leg> legs_;
};

}  // namespace weft
