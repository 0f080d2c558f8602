#pragma once

#include <optional>

#include "simengine/study/evaluation.h"

namespace weft {

/// What a job uses up. The energy is that of the whole IT load while it runs.
struct JobCost {
  Joules energy;
  Money ofEnergy;
  std::optional<Money> ofGpuTime;  ///< if a GPU-hour has a price
  double billionTokens = 0;

  [[nodiscard]] Money total() const { return ofGpuTime ? ofEnergy + *ofGpuTime : ofEnergy; }
};

/// The evaluation has an inventory and a training result.
JobCost jobCost(const Evaluation& evaluation, const Settings& settings);

Money energyCost(Joules energy, const Settings& settings);

}  // namespace weft
