#pragma once

#include "views/diagram/marks.h"

/// Groups that are too small to be named share a box, as the devices of one group do. Each keeps
/// its mark: its `rect` is a slice of the box, and its `whole` is the box.
namespace weft {

void shareBoxes(std::vector<NodeMark>& nodes, const Viewport& viewport);

struct Boxes {
  /// A shared one is its first group's, with more places than that group has devices.
  std::vector<NodeMark> list;
  std::vector<int> ofNode;
};

Boxes boxesOf(const std::vector<NodeMark>& nodes);

inline bool isShared(const NodeMark& box) {
  return box.places.count > box.placed->group.count;
}

}  // namespace weft
