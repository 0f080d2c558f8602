#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// Time and cost as bars, what each variant gains and loses, and the results side by side.
void addComparison(Section& section, const Comparison& comparison);

/// Throws NotApplicable for a project with one variant.
Drawing comparisonPage(const Source& source);

}  // namespace weft::report
