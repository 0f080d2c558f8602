#include "simengine/study/running_cost.h"

#include "model/core/settings/project_settings.h"
#include "model/physical/bom/ownership.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {

RunningCost runningCost(const Evaluation& evaluation, const Settings& settings) {
  constexpr double secondsInHour = 3600;
  constexpr double secondsInYear = 8760 * secondsInHour;
  const Inventory& inventory = *evaluation.inventory;
  const int gpus = evaluation.serving()->plan.gpusGiven;
  const double share = 1.0 * gpus / inventory.counts.gpus;
  const Ownership sums = ownershipOf(inventory.bom, settings);
  RunningCost cost{.power = inventory.bom.power * share,
                   .perSecond = sums.energyCostPerYear.amount() / secondsInYear * share,
                   .currency = inventory.bom.cost.currency(),
                   .years = sums.years};
  if (const auto price = settings.find(setting::gpuHourPrice)) {
    cost.perSecond += *price * gpus / secondsInHour;
    return cost;
  }
  const double bought =
      (sums.purchase + sums.supportRenewals).amount() + (sums.servers ? sums.servers->amount() : 0);
  cost.perSecond += bought / (sums.years * secondsInYear) * share;
  cost.basis = sums.servers ? CostBasis::ServersAndFabric : CostBasis::FabricAlone;
  return cost;
}

}  // namespace weft
