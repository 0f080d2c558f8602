#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// The author's own words if there are any, and otherwise what the results and findings support.
Callout recommendationFor(const Source& source);
/// The same for a page that is about all variants alike.
Callout recommendationAmongVariants(const Source& source);

}  // namespace weft::report
