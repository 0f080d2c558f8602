#include "simengine/study/costs.h"

#include <algorithm>

#include "model/core/settings/project_settings.h"
#include "model/design/pricing.h"

namespace weft {

JobCost jobCost(const Evaluation& evaluation, const Settings& settings) {
  const TrainingResult& training = *evaluation.training();
  JobCost cost{.energy = *evaluation.jobEnergy(), .billionTokens = training.job.tokens / 1e9};
  cost.ofEnergy = energyCost(cost.energy, settings);
  if (const auto price = settings.find(setting::gpuHourPrice)) {
    constexpr double mostAmount = 1e15;  // leaves room in Money for the sum
    const double gpuHours = training.job.gpus() * training.completion.value() / 3600;
    cost.ofGpuTime =
        Money::fromAmount(std::min(gpuHours * *price, mostAmount), cost.ofEnergy.currency());
  }
  return cost;
}

Money energyCost(Joules energy, const Settings& settings) {
  constexpr double mostAmount = 9e16;  // what fits in Money
  return Money::fromAmount(
      std::min(inKilowattHours(energy) * kilowattHourPrice(settings), mostAmount),
      projectCurrency(settings));
}

}  // namespace weft
