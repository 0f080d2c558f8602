#pragma once

#include "views/diagram/diagram.h"
#include "views/diagram/marks.h"

namespace weft {

/// Gives one frame its words and colours. The nodes are parallel to the marks', unless groups share
/// a box. Values that are stale, or that lie under a traced path, are `isFaded`.
Diagram composeDiagram(const Sight& sight, const Marks& marks, const Palette& palette,
                       bool isFaded = false);
Diagram::Annotation annotationOf(const NoteMark& note, const Palette& palette);

/// The scale of the links' colours along the top right, with the verdict before it.
Drawing legendOf(const WireSet& wires, double right, const Palette& palette, bool showsVerdict);

}  // namespace weft
