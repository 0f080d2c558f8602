#pragma once

#include "views/report/content.h"
#include "views/report/source.h"

namespace weft::report {

/// Time and cost as bars, what each variant gains and loses, and the figures side by side.
void addComparison(Chapter& chapter, const Comparison& comparison);

/// Throws NotApplicable for a project with one variant.
Drawing comparisonPage(const Source& source);

}  // namespace weft::report
