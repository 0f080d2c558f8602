#pragma once

#include "model/checks/finding.h"
#include "simengine/inference/serving.h"

namespace weft {

Findings checkServing(const ServingResult& serving, const Scenario& scenario);

}  // namespace weft
