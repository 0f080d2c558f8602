#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// Both throw NotApplicable for a project with one variant.
/// For whoever signs: the choice, six rows of money, and what would change the answer.
Drawing decisionPage(const Source& source);
/// The same, with the engineer's table below it.
Drawing comparisonPage(const Source& source);

}  // namespace weft::report
