#pragma once

#include "model/io/writers/exported.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// The lines by network, with the rooms' lines of one part added together, and the totals.
void addPurchaseTable(Section& section, const Bom& bom, Audience audience);

}  // namespace weft::report
