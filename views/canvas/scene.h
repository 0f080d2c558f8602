#pragma once

#include <QPainter>

#include "views/diagram/marks.h"
#include "views/document/document.h"

namespace weft {

/// All that a frame is painted from.
struct Scene : Sight {
  const Document& document;
  const Marks& marks;
  bool isHeatStale = false;
};

/// What the window adds to the diagram, from the back to the front.
void paintLanes(QPainter& painter, const Scene& scene, const Lane* underPart);
void paintEmphasis(QPainter& painter, const Scene& scene);
void paintPorts(QPainter& painter, const Scene& scene);
void paintSelection(QPainter& painter, const Scene& scene);
void paintCrosses(QPainter& painter, const Scene& scene);
void paintMinimap(QPainter& painter, const Scene& scene);

/// Where a lane takes a drop.
QRectF laneRect(const Lane& lane, const Viewport& viewport);
/// Empty while the whole design is in sight.
QRectF minimapRect(const Viewport& viewport);

/// A dark label near `point`, kept inside the canvas.
void paintHint(QPainter& painter, QSizeF canvas, QPointF point, const QString& text,
               bool isRefusal = false);
/// Rich text for whatever is under the pointer; empty if nothing is.
QString describePoint(const Scene& scene, QPointF pixel);

}  // namespace weft
