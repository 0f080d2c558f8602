#pragma once

#include "simengine/analysis/compare/decision.h"
#include "views/results/section.h"

namespace weft {

/// Six rows, and a column for each variant. The first four add up to the fifth.
Table decisionTable(const Decision& decision);

/// What stands below decisionText(): the table, in parts that fit on paper, what would change the
/// answer, and what it rests on.
Section decisionSection(const Decision& decision);

/// Only for programs.
Metrics offerFields(const Offer& offer);

}  // namespace weft
