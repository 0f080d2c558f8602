#include "simengine/analysis/compare/outcome.h"

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/training_results.h"

namespace weft {

Outcome outcomeOf(const Evaluation& evaluation, const Settings& settings) {
  const Inventory& inventory = *evaluation.inventory;
  Outcome outcome{.cost = inventory.bom.cost,
                  .power = inventory.bom.power,
                  .gpus = inventory.counts.gpus,
                  .racks = countOf(inventory.facility.racks),
                  .unpricedLines = inventory.bom.unpricedLines()};
  for (const Rack& rack : inventory.facility.racks)
    outcome.fullestRack = std::max(outcome.fullestRack, rack.load);
  for (const BomLine& line : inventory.bom.lines)
    outcome.leadWeeks = std::max(outcome.leadWeeks, line.part->leadWeeks);
  const Findings findings = evaluation.findings();
  if (hasErrors(findings)) outcome.problem = findings.front().message();
  if (const TrainingResult* training = evaluation.training()) {
    outcome.completion = training->completion;
    outcome.spread = training->completion *
                     ((training->stepRange.most - training->stepRange.least) / training->step);
    outcome.mfu = training->mfu;
    outcome.jobEnergy = *evaluation.jobEnergy();
    outcome.jobCost = jobCost(evaluation, settings).total();
  }
  if (evaluation.serving() != nullptr) outcome.serving = servingOutcome(evaluation, settings);
  return outcome;
}

Outcome outcomeAfter(Scenario scenario, const std::function<void(Scenario&)>& change,
                     const CancelToken& cancel, bool simulates) {
  try {
    change(scenario);
    return outcomeOf(
        simulates ? evaluate(scenario, cancel)
                  : Evaluation{std::make_shared<const Inventory>(takeInventory(scenario, cancel))},
        scenario.settings);
  } catch (const InputError& error) {
    return {.problem = error.message()};
  }
}

bool isWithinSpread(const Outcome& a, const Outcome& b) {
  return a.completion && b.completion &&
         std::abs((*a.completion - *b.completion).value()) < std::max(a.spread, b.spread).value();
}

QString timeDifference(const Outcome& from, const Outcome& to) {
  if (!from.completion || !to.completion) return {};
  const double change = *to.completion / *from.completion - 1;
  if (std::abs(change) < 5e-5) return Tr::tr("no change");
  const QString text = signedText(change, formatPercent(std::abs(change)));
  return isWithinSpread(from, to) ? Tr::tr("%1, within the spread").arg(text) : text;
}

QString signedText(double difference, const QString& magnitude) {
  return (difference < 0 ? "−" : "+") + magnitude;
}

QString moneyDifference(Money from, Money to) {
  if (from.currency() != to.currency()) return {};
  return signedText((to - from).amount(), formatMoney(to < from ? from - to : to - from));
}

}  // namespace weft
