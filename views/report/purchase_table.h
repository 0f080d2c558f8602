#pragma once

#include "model/io/writers/exported.h"
#include "views/report/content.h"

namespace weft::report {

/// The lines by network, with the rooms' lines of one part added together, and the totals.
void addPurchaseTable(Chapter& chapter, const Bom& bom, Audience audience);

}  // namespace weft::report
