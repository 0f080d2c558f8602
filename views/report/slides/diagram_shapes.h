#pragma once

#include "views/diagram/diagram.h"
#include "views/report/pptx/deck.h"

namespace weft::report {

/// Appends the diagram as shapes that can be edited, with connectors glued to their nodes.
void addDiagramShapes(std::vector<SlideShape>& shapes, const Diagram& diagram, QPointF topLeft = {},
                      double scale = 1);
/// Appends its boxes and labels as one group.
void addDrawingShapes(std::vector<SlideShape>& shapes, const Drawing& drawing, QPointF topLeft);

}  // namespace weft::report
