#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// For the engineer: time and cost as bars, what each variant gains and loses, and all results.
void addComparison(Section& section, const Comparison& comparison);

/// The decision, with the main results below it. Throws NotApplicable for a project with one
/// variant.
Drawing comparisonPage(const Source& source);

}  // namespace weft::report
