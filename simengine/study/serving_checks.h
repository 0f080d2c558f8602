#pragma once

#include "model/design/finding.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

Findings checkServing(const ServingResult& serving, const Scenario& scenario);

}  // namespace weft
