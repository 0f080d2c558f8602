#pragma once

#include <vector>

#include "model/core/cancel.h"

/// Flows that nothing slows but pauses or credits, hop by hop.
///
/// Every output is one first-in, first-out queue, so all its flows wait equally long. An input
/// pauses its link when it holds a threshold of bytes, so by Little's law the link carries at most
/// that threshold over the mean wait of its flows. A paused link's own queue then grows, and the
/// pause spreads. The threshold is the same everywhere and cancels out, so nothing is fitted.
namespace weft {

struct PathFlow {
  std::vector<int> links;  ///< in order; the flows of a first link take turns
  double size = 0;
  double start = 0;
};

/// Sizes over capacities are times.
std::vector<double> finishUnderBackPressure(const std::vector<double>& capacities,
                                            const std::vector<PathFlow>& flows,
                                            const CancelToken& cancel = {});

}  // namespace weft
