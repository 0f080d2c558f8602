#pragma once

#include "views/diagram/marks.h"

namespace weft {

struct NodeLabel {
  QString text;  ///< of one line or two; empty if none fits
  TextStyle style;
};

/// For each node the fullest of its names that fits. A group's nodes are named in one way, and no
/// two nodes have one label.
std::vector<NodeLabel> labelNodes(const Sight& sight, const std::vector<NodeMark>& nodes);

}  // namespace weft
