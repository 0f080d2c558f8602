#pragma once

#include "model/design/scenario.h"
#include "views/diagram/lanes.h"
#include "views/diagram/placed_group.h"

/// Where a design's groups stand: x in canvas units, y in pixels. It reads no Fabric, so it is
/// ready the moment an edit is made.
namespace weft {

/// A box is no wider than this until the view is zoomed.
inline constexpr double widestNode = 116;

/// What may be drawn as a zone.
struct Frame {
  enum class Kind { Block, Room, Plane, Site };

  Kind kind = Kind::Block;
  QRectF rect;  ///< from the top of its first row to the bottom of its last
  QString name;
  int number = 0;
  int level = 0;  ///< how many frames it lies in
  ItemId serverGroup;
  int firstServer = 0;  ///< an ordinal
};

struct Arrangement {
  std::vector<Lane> lanes;
  std::vector<PlacedGroup> groups;  ///< parallel to the design's
  std::vector<Frame> frames;        ///< each before those that it holds
  std::map<ItemId, int> indexOfGroup;
  QRectF bounds;
  double finestPitch = 1;  ///< the room of the narrowest switch or server
  int planes = 1;
  bool hasRacks = false;

  /// Null for a group that is missing or hidden.
  [[nodiscard]] const PlacedGroup* find(const ItemId& id) const;
  [[nodiscard]] int halls() const;
  [[nodiscard]] const Lane& computeLane(Role role) const;
};

/// An unfinished design that `offersEmptyLanes` keeps room for the tiers that it lacks.
Arrangement arrange(const Scenario& scenario, const std::set<Network>& hidden, double height,
                    bool offersEmptyLanes);

}  // namespace weft
