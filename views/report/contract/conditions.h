#pragma once

#include "simengine/analysis/acceptance/results.h"

namespace weft::report {

/// How to run and read the contract's commands.
QStringList howToRun(const TestedDesign& design, const Settings& settings);
/// What the predictions assumed and no command can set.
QStringList assumedSetUp(const TestedDesign& design, const Settings& settings);

}  // namespace weft::report
