#include "simengine/analysis/compare/outcome.h"

#include <algorithm>
#include <cmath>

#include "model/checks/simulation/training.h"
#include "model/core/error.h"
#include "model/core/integers.h"
#include "simengine/analysis/training/prediction_range.h"
#include "simengine/study/costs.h"
#include "simengine/study/running_cost.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

TrainingOutcome trainingOutcome(const Evaluation& evaluation, const Settings& settings) {
  const TrainingResult& training = *evaluation.training();
  const JobCost cost = jobCost(evaluation, settings);
  const double spreadShare = (training.stepRange.most - training.stepRange.least) / training.step;
  const PredictionRange range = rangeOf(training);
  return {.completion = training.completion,
          .low = range.low(training.completion),
          .high = range.high(training.completion),
          .isChecked = range.isChecked(),
          .spread = training.completion * spreadShare,
          .step = training.step,
          .mfu = training.job.given ? std::nullopt : std::optional(training.mfu),
          .waitingShare = training.waitingShare(),
          .fabricLoss = training.fabricLoss,
          .energy = cost.energy,
          .cost = cost.total()};
}

ServingOutcome servingOutcome(const Evaluation& evaluation, const Settings& settings) {
  const ServingResult& serving = *evaluation.serving();
  const LoadPoint& point = serving.atDemand;
  const RunningCost cost = runningCost(evaluation, settings);
  const Percentile percentile = serving.service.target.percentile;
  return {.ceiling = serving.ceiling,
          .limit = serving.limit,
          .tokensPerSecond = point.tokensPerSecond,
          .ttft = point.ttft.at(percentile),
          .tpot = point.tpot.at(percentile),
          .costPerMillion = cost.perMillionTokens(point),
          .energyPerMillion = cost.energyPerMillion(point),
          .gpusNeeded = serving.gpusNeeded,
          .meetsDemand = serving.meetsDemand()};
}

Problem problemOf(Finding error) {
  error.fix = nullptr;  // it may hold much of the design
  return {error.code(), Value().wordedBy([error] { return error.message(); })};
}

}  // namespace

bool Outcome::lacksMemory() const {
  return problem && problem->code == finding::outOfMemory.code;
}

Outcome outcomeOf(const Evaluation& evaluation, const Settings& settings) {
  if (!evaluation.inventory) return {};
  const Inventory& inventory = *evaluation.inventory;
  Outcome outcome{.cost = inventory.bom.cost,
                  .unpricedLines = inventory.bom.unpricedLines(),
                  .power = inventory.bom.power,
                  .gpus = inventory.counts.gpus,
                  .racks = countOf(inventory.facility.racks)};
  for (const Rack& rack : inventory.facility.racks)
    outcome.fullestRack = std::max(outcome.fullestRack, rack.load);
  for (const BomLine& line : inventory.bom.lines)
    outcome.leadWeeks = std::max(outcome.leadWeeks, line.part->leadWeeks);
  const Findings findings = evaluation.findings();
  // Only a warning, since the hardware is sound; but its time is that of a job that cannot run.
  const auto tooLarge = std::ranges::find_if(findings, [](const Finding& one) {
    return one.kind == &finding::outOfMemory && !one.isWaived();
  });
  if (tooLarge != findings.end()) outcome.problem = problemOf(*tooLarge);
  if (hasErrors(findings)) outcome.problem = problemOf(findings.front());
  if (evaluation.training() != nullptr) outcome.training = trainingOutcome(evaluation, settings);
  if (evaluation.serving() != nullptr) outcome.serving = servingOutcome(evaluation, settings);
  return outcome;
}

Outcome outcomeOf(const Study& study, const CancelToken& cancel) {
  return outcomeOf(study.evaluation(cancel), study.settings());
}

Outcome outcomeAfter(Scenario scenario, const std::function<void(Scenario&)>& change,
                     const CancelToken& cancel, Depth depth) {
  try {
    change(scenario);
    const Study study(std::move(scenario));
    return depth == Depth::Simulated ? outcomeOf(study, cancel)
                                     : outcomeOf(study.counted(cancel), study.settings());
  } catch (const InputError& error) {
    return {.problem = Problem{.reason = error.message()}};
  }
}

bool isWithinSpread(const Outcome& a, const Outcome& b) {
  return a.training && b.training &&
         std::abs((a.completion() - b.completion()).value()) <
             std::max(a.training->spread, b.training->spread).value();
}

}  // namespace weft
