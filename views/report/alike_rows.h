#pragma once

#include "views/results/table.h"

namespace weft::report {

/// Neighbouring rows that read the same but for their first cell become one, which lists those.
Table withAlikeRowsMerged(const Table& table);
/// Only the first row with each first cell.
Table withoutRepeatedTitles(Table table);

}  // namespace weft::report
