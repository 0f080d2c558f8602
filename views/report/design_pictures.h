#pragma once

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// The drawing of the canvas, with its annotations.
Picture designPicture(const Source& source);
/// One network alone. Its key is the network's name.
Picture networkPicture(const Source& source, Network network);
/// The bill's subtotals, the largest first, so that every document shows the same amounts.
Bars costByNetwork(const Bom& bom);
Chart costChartOnPaper(const Bom& bom);

}  // namespace weft::report
