#pragma once

#include "model/core/cancel.h"
#include "simengine/flow/flow_problem.h"

namespace weft {

/// When each transfer finishes, if at every moment the running ones share the resources in
/// weighted max-min fashion. Exact up to rounding: time jumps from one start or finish to the next.
/// The one exception is asked for by FlowProblem::allowGroupedFinishes().
std::vector<double> solveFinishTimes(const FlowProblem& problem, const CancelToken& cancel = {});

/// For each of `resources`, the share of its capacity in use at each of `times`, which ascend.
std::vector<std::vector<double>> sampleLoads(const FlowProblem& problem,
                                             const std::vector<int>& resources,
                                             const std::vector<double>& times,
                                             const CancelToken& cancel = {});

}  // namespace weft
