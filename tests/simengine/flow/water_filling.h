#pragma once

#include "simengine/flow/flow_problem.h"

namespace weft::test {

/// The slow, obvious solver: at every event it raises all rates from zero again.
std::vector<double> plainFinishTimes(const FlowProblem& problem);

}  // namespace weft::test
