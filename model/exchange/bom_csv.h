#pragma once

#include "model/bom/bom.h"

namespace weft {

/// A row for each line, then the total. docs/formats.md lists the columns.
QByteArray bomCsv(const Bom& bom);

}  // namespace weft
