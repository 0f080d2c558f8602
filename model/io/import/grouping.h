#pragma once

#include "model/io/readers/cable_plan.h"

namespace weft {

/// A plan's devices, folded into a design's groups and blocks.
struct Grouping {
  Design design;                          ///< its groups have no parts yet
  std::vector<std::vector<int>> members;  ///< for each group, the plan's devices by ordinal
  std::vector<int> groupOf;               ///< for each of the plan's devices
  std::vector<int> ordinalOf;
};

/// Alike devices make a group, and alike islands of servers and leaves a pod. Throws InputError.
Grouping groupDevices(const CablePlan& plan);

}  // namespace weft
