#pragma once

#include <functional>
#include <vector>

/// Shares a loss among causes that act together. A cause's share is what it adds to those before
/// it, averaged over all orders (Shapley, "A value for n-person games", 1953):
///
///     φᵢ = Σ over the sets S without i of |S|! (n − |S| − 1)! / n! × (v(S ∪ i) − v(S))
namespace weft {

/// Bit i stands for cause i.
using Coalition = unsigned;
/// The value of each. It is asked for many at once, so that it can work in parallel, and may be
/// asked for one again.
using CoalitionValues = std::function<std::vector<double>(const std::vector<Coalition>&)>;

/// By bit, with zero for those not in `causes`; they add up to v(causes) − v(none). A cause that
/// adds no more than `negligible`, either alone or to all the others, gets nothing, which halves
/// the values that are needed.
std::vector<double> shapleyValues(Coalition causes, const CoalitionValues& valuesOf,
                                  double negligible);

}  // namespace weft
