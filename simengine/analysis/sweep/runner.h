#pragma once

#include <span>

#include "simengine/analysis/sweep/sweep_plan.h"

namespace weft {

/// Called for each finished design, in any order, but never by two threads at once.
using OnOutcome = std::function<void(int design, const Outcome&)>;
/// Evaluates some designs of one plan, somewhere. Throws Cancelled, and whatever OnOutcome throws.
using Runner = std::function<void(std::span<const int> designs, Depth, const OnOutcome&)>;

/// On this computer's cores, or on `threads` of them. The plan must outlive the runner.
Runner localRunner(const SweepPlan& plan, int threads = 0, const CancelToken& cancel = {});

}  // namespace weft
