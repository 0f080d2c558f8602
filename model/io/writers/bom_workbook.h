#pragma once

#include "model/io/writers/exported.h"

namespace weft {

/// Summary, lines, phases, power and cables. Changing a quantity or a price changes the totals.
Exported bomWorkbook(const ExportInput& input);

/// A bill for each room or phase of growth, on a sheet of its own. These throw NotApplicable if
/// there is only one.
Exported bomWorkbookByRoom(const ExportInput& input);
Exported bomWorkbookByPhase(const ExportInput& input);

}  // namespace weft
