#pragma once

#include <optional>

#include "simengine/study/evaluation.h"
#include "views/results/section.h"

namespace weft {

/// The GPUs, the devices of each tier and the rooms. A tier without devices is only for programs.
Metrics sizeMetrics(const Inventory& inventory);

/// The scoreboard and the design's size, with every field of its outcome. Without a simulation it
/// has only what is counted.
Section summaryOf(const Evaluation& evaluation, const Settings& settings,
                  const std::optional<Metric>& acceptance = {});

}  // namespace weft
