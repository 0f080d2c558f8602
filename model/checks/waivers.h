#pragma once

#include "model/design/finding.h"

/// Findings that the user has waived, with a reason. A waiver belongs to a variant, and holds for a
/// finding with the same code, subject and values in its title. So a new part or a worse ratio is a
/// new finding, while a changed count in the detail is not.
namespace weft {

/// It replaces any waiver that the finding has. An empty reason reopens the finding.
void waiveFinding(Scenario& scenario, const Finding& finding, const QString& reason);

/// Fills in the reasons, and puts waived findings last.
Findings withWaivers(Findings findings, const Scenario& scenario);

}  // namespace weft
