#pragma once

#include "model/exchange/exported.h"

namespace weft {

/// Summary, lines, phases, power and cables. Changing a quantity or a price changes the totals.
Exported bomWorkbook(const ExportInput& input);

}  // namespace weft
