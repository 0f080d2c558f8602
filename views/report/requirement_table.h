#pragma once

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// What the customer stated, and what was assumed in its place.
Table requirementTable(const Source& source);
/// Only the rows that the customer is to confirm.
Table assumedRequirements(const Source& source);

}  // namespace weft::report
