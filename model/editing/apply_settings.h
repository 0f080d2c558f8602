#pragma once

#include <vector>

#include "model/design/scenario.h"
#include "model/io/sheets/reading.h"

namespace weft {

/// Sets them all, reads the files that they name, and sizes the design again if a requirement is
/// among them. A drawn design starts to follow the requirements only once it is given a size.
/// Returns a sentence for each hand edit that no longer has a place. Throws InputError.
QStringList applySettings(Scenario& scenario, const std::vector<Assignment>& assignments,
                          const ReadingSource& files = {});

/// A whole design from the defaults and these settings.
Scenario sizedScenario(const std::vector<Assignment>& assignments = {},
                       const ReadingSource& files = {});

}  // namespace weft
