#pragma once

#include "simengine/analysis/compare/comparison.h"

namespace weft {

/// A variant that is this much slower than the fastest still counts as fast.
inline constexpr double fastEnoughShare = 0.02;

/// The cheapest of the fast ones that can be built; null if none can. Those that meet the serving
/// demand go first. Where the design only serves, the fast ones have the highest ceilings.
const ComparedVariant* bestVariant(const Comparison& comparison);

}  // namespace weft
