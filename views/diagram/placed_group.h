#pragma once

#include <QRectF>

#include "model/physical/fabric/fabric.h"

namespace weft {

/// A stretch of a row that some of a group's devices share evenly.
struct GroupCell {
  IndexRange places;
  double left = 0;
  double right = 0;
};

/// A group in its row. A device's *place* counts from the left. That is its ordinal, but where
/// there are planes: then the devices stand plane by plane, and leaves rail by rail.
struct PlacedGroup {
  Group group;
  int planes = 1;
  int rails = 0;         ///< in each plane, if the devices stand by rail
  int hostsPerRack = 0;  ///< if they are the trays of rack-scale systems
  QString blockTitle;    ///< as in "Pod"
  /// The sizes of the runs of places that belong together, from 1 up to the whole group.
  std::vector<int> strides;
  std::vector<GroupCell> cells;  ///< from left to right; empty if its network is hidden
  QRectF bounds;

  [[nodiscard]] int placeOf(int ordinal) const;
  [[nodiscard]] int ordinalAt(int place) const;
  /// All the room that these places have in the row.
  [[nodiscard]] QRectF span(IndexRange places) const;
  [[nodiscard]] QRectF deviceRect(int ordinal) const { return span({placeOf(ordinal), 1}); }
};

}  // namespace weft
