#pragma once

#include <limits>

#include "model/checks/growth.h"
#include "views/results/section.h"

/// The phases of growth: what each buys, and the cables that it moves.
namespace weft {

Table phaseTable(const GrowthPlan& plan);
/// One row for the cables that go from the same device and peer to the same new peer.
Table movedCableTable(const GrowthPlan& plan, int mostRows = std::numeric_limits<int>::max());
/// For programs: a row for each cable.
Table movedCableFields(const GrowthPhase& phase);
Chart spendingChart(const GrowthPlan& plan);
/// The errors that the design would have in each phase.
QStringList phaseErrors(const GrowthPlan& plan, int mostInAPhase = std::numeric_limits<int>::max());

}  // namespace weft
