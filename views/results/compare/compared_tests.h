#pragma once

#include "simengine/analysis/acceptance/suite.h"
#include "views/results/compare/comparison_table.h"

namespace weft {

/// Apart from compareVariants(), so that the other figures need not wait. A larger variant is left
/// out: see acceptanceIfQuick(). Throws Cancelled.
void addAcceptance(Comparison& comparison, const CancelToken& cancel = {},
                   int mostGpus = mostGpusTestedUnasked);

/// Without rows if no variant was tested.
ComparisonSection acceptanceSection(const Comparison& comparison);

}  // namespace weft
