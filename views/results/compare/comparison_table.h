#pragma once

#include <vector>

#include "simengine/analysis/compare/comparison.h"
#include "views/results/table.h"

namespace weft {

/// A column for each variant. Its groups are the headlines, the acceptance tests, the settings that
/// differ, what each change does and the parts that differ. A headline's row has its place in
/// headlines() as its id.
Table comparisonTable(const Comparison& comparison);
/// For each variant, the parts whose cost changes most.
Table largestPartDifferences(const Comparison& comparison);

/// The setting's label, or "Edits by hand".
QString causeTitle(const Cause& cause);

}  // namespace weft
