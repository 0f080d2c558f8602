#include "simengine/analysis/compare/deal.h"

#include <algorithm>

#include "model/checks/growth.h"
#include "model/core/error.h"
#include "model/core/settings/project_settings.h"
#include "model/physical/bom/ownership.h"

namespace weft {
namespace {

DealStage stageOf(const Deal& deal, const Bom& bom, int gpus, const Settings& settings) {
  const Ownership sums = ownershipOf(bom, settings);
  DealStage stage{.gpus = gpus,
                  .network = bom.cost,
                  .servers = deal.money(0),
                  .running = sums.supportRenewals + sums.energyCost()};
  Money gpuServers = deal.money(0);
  bool arePriced = true;
  for (const BomLine& line : bom.lines) {
    if (line.billing != Billing::NotInCost) continue;
    const Money total = line.total().value_or(deal.money(0));
    stage.servers += total;
    if (!line.part->server || line.part->server->gpus == 0) continue;
    gpuServers += total;
    arePriced = arePriced && line.unitPrice;
  }
  if (const auto price = settings.find(setting::gpuHourPrice)) {
    stage.gpuTime = deal.money(*price * 8760 * deal.years * gpus);
  } else if (arePriced) {
    stage.gpuTime = gpuServers;
  }
  return stage;
}

std::map<QString, OpenPrice> openPricesIn(const Bom& bom) {
  std::map<QString, OpenPrice> prices;
  for (const BomLine& line : bom.lines) {
    const std::optional<Money> total = line.total();
    if (line.billing == Billing::InServerPrice || (total && !line.isPriceEstimate())) continue;
    OpenPrice& price = prices[line.part->id];
    price.name = line.part->name();
    if (total) {
      price.estimated += total->amount();
    } else {
      price.unpriced += static_cast<double>(line.quantity);
    }
  }
  return prices;
}

void addLaterPhases(Deal& deal, const Scenario& scenario, const CancelToken& cancel) {
  if (growthScenarios(scenario).size() < 2) return;
  const GrowthPlan plan = planGrowth(scenario, cancel);
  Bom all = plan.allPurchases();
  all.power = plan.phases.back().power;  // a part that is replaced is paid for, but draws nothing
  deal.full = stageOf(deal, all, plan.phases.back().gpus, scenario.settings);
  deal.openPrices = openPricesIn(all);
  const auto faulty = std::find_if(plan.phases.begin() + 1, plan.phases.end(),
                                   [](const GrowthPhase& phase) { return !phase.errors.empty(); });
  if (faulty == plan.phases.end()) return;
  Finding error = faulty->errors.front();
  error.fix = nullptr;  // it may hold much of the design
  deal.laterError = Value().wordedBy([error] { return error.title(); });
}

}  // namespace

Money Deal::money(double amount) const {
  constexpr double mostAmount = 1e15;
  return Money::fromAmount(std::clamp(amount, -mostAmount, mostAmount), today.network.currency());
}

Deal dealOf(const Study& study, const CancelToken& cancel) {
  const Inventory& inventory = study.inventory(cancel);
  const Settings& settings = study.settings();
  Deal deal{.today = {.network = inventory.bom.cost},
            .years = settings.get(setting::ownershipYears),
            .openPrices = openPricesIn(inventory.bom)};
  deal.today = stageOf(deal, inventory.bom, inventory.counts.gpus, settings);
  deal.full = deal.today;
  for (const BomLine& line : inventory.bom.lines) {
    const Part& part = *line.part;
    std::optional<int>& weeks = part.server ? deal.serverWeeks : deal.networkWeeks;
    weeks = std::max(weeks, part.leadWeeks);
    if (!part.server || part.server->gpus == 0) continue;
    deal.gpu = part.server->gpu;
    deal.server = part.name();
  }
  if (const auto weeks = settings.find(setting::serverLeadWeeks)) deal.serverWeeks = weeks;
  try {
    addLaterPhases(deal, study.scenario(), cancel);
  } catch (const InputError& error) {
    deal.laterError = Value(error.message());
  }
  return deal;
}

}  // namespace weft
