#pragma once

#include "model/io/writers/exported.h"

namespace weft {

/// A row for each line, then the total. docs/exports.md lists the columns.
Exported bomCsv(const ExportInput& input);

}  // namespace weft
