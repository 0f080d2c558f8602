#pragma once

#include "views/report/source.h"
#include "views/report/writers/report_content.h"

namespace weft::report {

/// The acceptance criteria, as an annex to a contract. Throws NotApplicable for a design without
/// GPUs, and Cancelled.
Report acceptanceCriteria(const Source& source);

}  // namespace weft::report
