#pragma once

#include <QPainter>

#include "views/drawing/drawing.h"

namespace weft {

/// As paint(), but on the rasteriser's fast paths, with text that is sharp on a screen.
void paintQuickly(QPainter& painter, const Drawing& drawing);

}  // namespace weft
