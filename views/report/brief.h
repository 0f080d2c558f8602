#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// The design report's short form, for the buyer: two to four pages. It leaves out what the report
/// does. Throws InputError and Cancelled.
Report buildBrief(const Source& source);

}  // namespace weft::report
