#pragma once

#include <map>

#include <QPointF>

#include "model/design/design.h"

namespace weft {

/// Where things are on the canvas. It is kept apart from the Design, so moving evaluates nothing.
struct Layout {
  std::map<ItemId, QPointF> offsets;  ///< of groups moved by hand, from their automatic place

  bool operator==(const Layout&) const = default;
};

}  // namespace weft
