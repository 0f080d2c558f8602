#pragma once

#include "model/exchange/exported.h"

namespace weft {

/// A row for each line, then the total. docs/exports.md lists the columns.
QByteArray bomCsv(const Bom& bom);
/// The same with each line's room, and in the internal copy its list and buying price.
Exported bomCsvFor(const ExportInput& input);

}  // namespace weft
