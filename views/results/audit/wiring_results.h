#pragma once

#include <span>
#include <vector>

#include "model/design/scenario.h"
#include "model/io/import/plan_comparison.h"
#include "views/results/section.h"

/// What was read of a cluster's wiring, and how it differs from another's.
namespace weft {

Table remarksTable(const std::vector<Remark>& remarks);
/// As in "Faults: 2 · skipped: 40 · guessed: 3".
QString remarkCountsText(const std::vector<Remark>& remarks);
/// As in "12 devices and 64 links".
QString planSizeText(const CablePlan& plan);
/// Its remarks and its size.
Section planSection(const CablePlan& plan);
Table importedGroupsTable(const Scenario& scenario);
Table differencesTable(std::span<const LinkDifference> differences);

}  // namespace weft
