#pragma once

#include <QRectF>

#include "model/design/design.h"
#include "model/design/layout.h"
#include "model/physical/fabric/fabric.h"

/// Where a design's groups stand on the canvas, in canvas units. It reads the Design alone, so it
/// is ready the moment an edit is made.
namespace weft {

struct Lane {
  Network network = Network::Compute;
  Role role = Role::Leaf;  ///< what a switch dropped here becomes
  double top = 0;
  double height = 0;

  [[nodiscard]] QString title() const;
};

/// A group's devices in one instance of its block, column by column.
struct GroupCell {
  IndexRange devices;
  QRectF rect;
  int rows = 1;
  QSizeF device;
  QSizeF pitch;
  double floor = 0;  ///< the bottom of the servers that share its block, or of the cell itself

  [[nodiscard]] QRectF deviceRect(int ordinal) const;
};

struct PlacedGroup {
  Group group;
  std::vector<GroupCell> cells;  ///< from left to right; empty if its network is hidden
  QRectF bounds;

  [[nodiscard]] int cellIndexOf(int ordinal) const { return ordinal / group.perInstance(); }
  [[nodiscard]] const GroupCell& cellOf(int ordinal) const { return cells[cellIndexOf(ordinal)]; }
  [[nodiscard]] QRectF deviceRect(int ordinal) const { return cellOf(ordinal).deviceRect(ordinal); }
  [[nodiscard]] IndexRange cellsBetween(double left, double right) const;
  [[nodiscard]] IndexRange devicesBetween(double left, double right) const;
};

/// The outline of one instance of a block.
struct Frame {
  QRectF rect;
  QString name;
  int number = 0;
  int servers = 0;
  int depth = 0;  ///< how many levels of frames it holds
};

struct Arrangement {
  std::vector<Lane> lanes;
  std::vector<PlacedGroup> groups;
  std::vector<Frame> frames;
  std::map<ItemId, int> indexOfGroup;
  QRectF bounds;

  /// Null for a group that is missing or hidden.
  [[nodiscard]] const PlacedGroup* find(const ItemId& id) const;
  [[nodiscard]] const Lane& laneAt(double y) const;
};

Arrangement arrange(const Design& design, const Layout& layout, const std::set<Network>& hidden);

}  // namespace weft
