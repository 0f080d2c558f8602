#pragma once

#include "model/io/readers/cable_plan.h"
#include "views/widgets/table_view.h"

namespace weft {

/// Rows beyond this are counted, not listed.
inline constexpr int mostAuditRows = 1000;

void showRemarks(TableView& table, const std::vector<Remark>& remarks);
/// As in "2 faults, 40 skipped, 3 guessed".
QString countRemarks(const std::vector<Remark>& remarks);
TableCell lineCell(int line);

}  // namespace weft
