#pragma once

#include <optional>
#include <vector>

#include "simengine/study/study.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

struct LayoutOption {
  Deployment plan;
  bool isCurrent = false;
  int ceiling = 0;  ///< to within `layoutPrecision`
  LoadPoint atCeiling;
  std::optional<bool> meetsDemand;  ///< empty if none is stated
};

inline constexpr double layoutPrecision = 0.03;

struct LayoutChoice {
  std::vector<LayoutOption> options;  ///< the best first; never empty
  int screened = 0;                   ///< layouts and pairs of pools that were estimated
  std::optional<qint64> gpusNeeded;   ///< for the demand, in the best layout
};

/// The layout and pools that serve most within the latency target on serving's GPUs, whatever
/// layout is set. Every layout is estimated from its steps' times, and the most promising are run.
/// Those that meet the demand come first. Throws InputError and Cancelled.
LayoutChoice chooseServingLayout(const Study& study, const CancelToken& cancel = {});

}  // namespace weft
