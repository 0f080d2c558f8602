#pragma once

#include "simengine/study/evaluation.h"
#include "simengine/workloads/serving/load_tester.h"

namespace weft {

/// What a running cost counts beside energy.
enum class CostBasis { GpuHours, ServersAndFabric, FabricAlone };

/// What serving's share of the cluster uses up, by its share of the GPUs.
struct RunningCost {
  Watts power;  ///< IT load
  double perSecond = 0;
  Currency currency;
  CostBasis basis = CostBasis::GpuHours;
  int years = 0;  ///< over which purchases are spread

  [[nodiscard]] double perMillionTokens(const LoadPoint& point) const {
    return perSecond * 1e6 / point.tokensPerSecond;
  }
  [[nodiscard]] Joules energyPerMillion(const LoadPoint& point) const {
    return power * Seconds(1e6 / point.tokensPerSecond);
  }
};

/// The evaluation has an inventory and a serving result.
RunningCost runningCost(const Evaluation& evaluation, const Settings& settings);

}  // namespace weft
