#pragma once

#include <optional>
#include <vector>

#include "simengine/study/study.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

/// The same deployment on one fabric. Its load is the demand, or else its ceiling, which counts
/// no higher than the present design's.
struct FabricOption {
  BitRate nicRate;
  double oversubscription = 1;
  std::vector<Assignment> change;  ///< empty for the present design
  Money cost;
  int ceiling = 0;
  double tokensAtCeiling = 0;  ///< a second
  LoadPoint atLoad;
  bool isEnough = false;
  /// The traffic that a request waits for most beyond the present design, if any, and how much.
  std::optional<AxisTimes> slowed;
  Seconds addedWait;
};

/// Without a demand that is met, a fabric is enough if it keeps this share of the ceiling and of
/// the tokens there. The ceiling alone can rise, as users whose answers are slower ask less often.
inline constexpr double keptCeiling = 0.95;

struct FabricChoice {
  std::vector<FabricOption> options;  ///< the present design first
  int cheapest = 0;                   ///< of those that are enough
  bool isJudgedByDemand = false;
  bool usesFabric = false;
  bool hasPools = false;
  LatencyTarget target;
};

/// Sizes the design again with NICs down to a quarter of their speed and up to eight times the
/// oversubscription, without failures, and serves the same layout on each. Throws InputError and
/// Cancelled.
FabricChoice thinnestFabric(const Study& study, const CancelToken& cancel = {});

}  // namespace weft
