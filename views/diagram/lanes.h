#pragma once

#include <QRectF>

#include "model/design/design.h"

/// How the height of the picture is shared among the tiers. The compute network has a lane for each
/// tier; under it the other networks stand side by side, each in two rows.
namespace weft {

/// The strip along the top that holds the legend.
inline constexpr double legendHeight = 32;
inline constexpr double zoneTitleHeight = 19;
inline constexpr double rackLabelHeight = 15;

struct Lane {
  enum class State {
    Filled,
    Offered,  ///< empty, and shown because the design is unfinished
    Folded,   ///< empty, and shown only under a part that is being dragged
  };

  Network network = Network::Compute;
  Role role = Role::Leaf;  ///< what a switch dropped here becomes
  State state = State::Filled;
  QRectF area;  ///< that takes a drop
  double rowTop = 0;
  double rowHeight = 0;
  double secondRowTop = 0;  ///< of all but the leaves, in a network other than compute

  [[nodiscard]] QString title() const;
};

/// The network in whose lane the group stands.
Network laneNetworkOf(const Group& group);
bool isInSecondRow(const Group& group);

struct LaneNeeds {
  double height = 0;
  std::set<Network> hidden;
  bool offersEmptyLanes = false;
  bool hasPlanes = false;
  bool hasRacks = false;
  int zoneTitles = 1;  ///< lines of them, under the servers
};

/// The compute network's come first, from the top.
std::vector<Lane> layLanes(const Design& design, const LaneNeeds& needs);

}  // namespace weft
