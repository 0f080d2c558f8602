#pragma once

#include "model/design/finding.h"

/// Findings that the user has accepted, with a reason. An acceptance belongs to a variant, and
/// holds for a finding with the same code, subject and title. So a new part or a worse ratio is a
/// new finding, while a changed count in the detail is not.
namespace weft {

/// An empty reason takes the acceptance back.
void waiveFinding(Scenario& scenario, const Finding& finding, const QString& reason);

/// Fills in the reasons, and puts accepted findings last.
Findings withWaivers(Findings findings, const Scenario& scenario);

}  // namespace weft
