#pragma once

#include "app/cli/command.h"

namespace weft::cli {

/// The answer of `summary`, which `new` and `set` give too.
Answer summarise(const Scenario& scenario, bool simulates, bool runsTests = false);

}  // namespace weft::cli
