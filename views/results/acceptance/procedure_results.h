#pragma once

#include <QString>

#include "simengine/analysis/acceptance/results.h"
#include "views/results/table.h"

namespace weft {

/// What to measure on the delivered cluster, and what to type there.
struct ProcedureText {
  QString title;
  QString command;
};

ProcedureText procedureText(const Procedure& procedure, const TestedDesign& design);

/// The rows of the contract, with room for what was measured.
Table procedureTable(const TestResult& result, const TestedDesign& design,
                     const Settings& settings);

}  // namespace weft
