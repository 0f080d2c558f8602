#pragma once

#include <QPainter>

#include "views/canvas/marks.h"
#include "views/document/document.h"

namespace weft {

/// All that a frame is painted from.
struct Scene {
  const Document& document;
  const Arrangement& arrangement;
  const Viewport& viewport;
  const Marks& marks;
  const WireSet* wires;  ///< null until the first have arrived
  bool isHeatStale = false;
};

/// From the back to the front.
void paintLanes(QPainter& painter, const Scene& scene);
void paintFrames(QPainter& painter, const Scene& scene);
void paintFrameTitles(QPainter& painter, const Scene& scene);
void paintWires(QPainter& painter, const Scene& scene);
void paintNodes(QPainter& painter, const Scene& scene);
void paintNotes(QPainter& painter, const Scene& scene);
void paintLaneTitles(QPainter& painter, const Scene& scene);
void paintLegend(QPainter& painter, const Scene& scene);
void paintMinimap(QPainter& painter, const Scene& scene);
/// Empty while the whole design is in sight.
QRectF minimapRect(const Viewport& viewport);

/// A dark label near `point`, kept inside the canvas.
void paintCallout(QPainter& painter, QSizeF canvas, QPointF point, const QString& text,
                  bool isRefusal = false);
/// Rich text for whatever is under the pointer; empty if nothing is.
QString describePoint(const Scene& scene, QPointF pixel);

}  // namespace weft
