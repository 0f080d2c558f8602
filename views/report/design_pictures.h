#pragma once

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// The drawing of the canvas, with its annotations.
Picture designPicture(const Source& source);
/// One network alone. Its key is the network's name.
Picture networkPicture(const Source& source, Network network);
/// With a caption that says why its bars are not the bill's subtotals.
Chart costChartOnPaper(const Bom& bom, int mostBars);

}  // namespace weft::report
