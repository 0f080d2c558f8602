#pragma once

#include "views/report/source.h"

namespace weft::report {

/// A folder with the lists that the contract's commands read. Throws NotApplicable for a design
/// without GPUs.
Exported testFiles(const Source& source);

}  // namespace weft::report
