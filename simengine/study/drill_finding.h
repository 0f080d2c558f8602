#pragma once

#include <vector>

#include "model/design/finding.h"
#include "simengine/study/drill_result.h"

namespace weft {

/// Says that the results follow failures. Its fix repairs them.
Finding findingOfDrill(const DrillResult& drill, const Scenario& scenario,
                       const Inventory& inventory);

/// Its arguments, with which the longer account of a drill begins too.

/// Names the first few.
Value failureList(const std::vector<Failure>& failures, const Scenario& scenario,
                  const Inventory& inventory);
/// What becomes of the job, and how long that takes.
Value impactArgument(const FailureEffect& effect);

}  // namespace weft
