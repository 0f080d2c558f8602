#pragma once

#include <vector>

#include "model/design/scenario.h"
#include "model/io/sheets/reading.h"

namespace weft {

/// Sets them all, reads the files that they name, and sizes the design again if a requirement is
/// among them. A drawn or imported design is redrawn instead, and a canvas without servers is sized
/// once it is given a size. Returns a sentence for each hand edit that no longer has a place, and
/// for what became of a drawing. Throws InputError.
QStringList applySettings(Scenario& scenario, const std::vector<Assignment>& assignments,
                          const ReadingSource& files = {});

/// A whole design from the defaults and these settings.
Scenario sizedScenario(const std::vector<Assignment>& assignments = {},
                       const ReadingSource& files = {});

}  // namespace weft
