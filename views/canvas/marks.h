#pragma once

#include <QPolygonF>

#include "views/canvas/arrangement.h"
#include "views/canvas/viewport.h"
#include "views/canvas/wire_set.h"
#include "views/document/selection.h"

/// What one frame shows, in pixels. Painting and pointing both read it, so they cannot disagree.
namespace weft {

/// One device, or several that are too small to tell apart.
struct NodeMark {
  QRectF rect;
  const PlacedGroup* placed = nullptr;
  IndexRange devices;
};

struct WireMark {
  QLineF line;
  QPolygonF detour;  ///< the whole way, where it is not straight
  const Bundle* bundle = nullptr;
  int worstLink = -1;  ///< -1 for a bundle with no link laid
  int links = 0;
};

struct NoteMark {
  QRectF rect;
  ItemId id;
  QString text;
};

struct Marks {
  std::vector<NodeMark> nodes;
  std::vector<WireMark> wires;
  std::vector<NoteMark> notes;

  [[nodiscard]] const NoteMark* noteAt(QPointF pixel) const;
  [[nodiscard]] const NodeMark* nodeAt(QPointF pixel) const;
  [[nodiscard]] const WireMark* wireAt(QPointF pixel) const;
};

/// `wires` may be null, or of an earlier design.
Marks layMarks(const Arrangement& arrangement, const WireSet* wires, const Layout& layout,
               const Viewport& viewport, const std::set<Network>& hidden,
               const Selection& selection);
/// The line of one link between its two devices; nothing if one is hidden or gone.
std::optional<WireMark> markOfLink(const Arrangement& arrangement, const Fabric& fabric, int link,
                                   const Viewport& viewport);

}  // namespace weft
