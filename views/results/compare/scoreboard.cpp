#include "views/results/compare/scoreboard.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/study/costs.h"
#include "simengine/study/drill_result.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/serving/serving_results.h"
#include "views/results/training/range_results.h"

namespace weft {
namespace {

bool hasTile(const Headline& headline, const Settings& settings) {
  const HeadlineSpec& spec = headline.spec();
  if (spec.tile == nullptr || (spec.yieldsTile && trains(settings) && serves(settings)))
    return false;
  switch (headline.part()) {
    case OutcomePart::Training:
      return trains(settings);
    case OutcomePart::Serving:
      return serves(settings);
    case OutcomePart::Hardware:
      break;
  }
  return true;
}

bool hasDevices(const Evaluation& evaluation) {
  return evaluation.inventory && !evaluation.inventory->fabric.devices.empty();
}

QString hardwareNote(const Headline& headline, const Outcome& outcome, const Inventory& inventory) {
  if (&headline == &headline::power) return Tr::tr("racks: %1").arg(formatCount(outcome.racks));
  if (&headline != &headline::cost) return {};
  if (outcome.unpricedLines > 0 || !inventory.cabling.linksWithoutMedia.empty())
    return Tr::tr("leaves out parts with no price");
  return inventory.bom.hasEstimates() ? Tr::tr("estimated, without servers")
                                      : Tr::tr("without servers");
}

QString trainingNote(const Headline& headline, const Outcome& outcome, const Simulation& simulation,
                     const Settings& settings) {
  if (!outcome.training) {
    if (&headline != &headline::jobTime) return {};
    return outcome.gpus == 0 ? Tr::tr("no servers yet") : Tr::tr("the job cannot run");
  }
  const TrainingOutcome& job = *outcome.training;
  if (&headline == &headline::jobTime) {
    QString range = rangeText(job.low, job.high, job.isChecked);
    if (!simulation.drill && !job.isChecked) return range;
    if (!simulation.drill)
      return range + " · " + Tr::tr("%1 a step").arg(headline::step.valueIn(outcome).text());
    return Tr::tr("%1 from failures")
               .arg(signedShare(job.completion / simulation.drill->usualCompletion - 1)) +
           " · " + range;
  }
  if (&headline == &headline::waiting && job.mfu)
    return Tr::tr("MFU %1").arg(formatPercent(*job.mfu));
  if (&headline == &headline::jobEnergy)
    return Tr::tr("costs %1").arg(formatMoney(energyCost(job.energy, settings)));
  return {};
}

QString servingNote(const Headline& headline, const Outcome& outcome,
                    const Simulation& simulation) {
  if (!outcome.serving) {
    if (&headline != &headline::ceiling) return {};
    return outcome.gpus == 0 ? Tr::tr("no servers yet") : Tr::tr("cannot run");
  }
  const ServingResult& serving = *simulation.serving;
  if (&headline == &headline::ceiling) return Tr::tr("limit: %1").arg(limitText(serving));
  if (&headline == &headline::ttft)
    return Tr::tr("%1 at %2").arg(nameOf(serving.service.target.percentile), demandText(serving));
  if (&headline == &headline::tokenCost)
    return Tr::tr("and %1").arg(formatEnergy(outcome.serving->energyPerMillion));
  return {};
}

QString tileNote(const Headline& headline, const Outcome& outcome, const Evaluation& evaluation,
                 const Settings& settings) {
  if (!hasDevices(evaluation)) return {};
  if (headline.part() == OutcomePart::Hardware)
    return hardwareNote(headline, outcome, *evaluation.inventory);
  if (!evaluation.simulation) return {};
  return headline.part() == OutcomePart::Training
             ? trainingNote(headline, outcome, *evaluation.simulation, settings)
             : servingNote(headline, outcome, *evaluation.simulation);
}

}  // namespace

std::vector<const Headline*> tiledHeadlines(const Settings& settings) {
  std::vector<const Headline*> tiled = headlines();
  std::erase_if(tiled, [&](const Headline* headline) { return !hasTile(*headline, settings); });
  return tiled;
}

Metric tileMetric(const Headline& headline, const Outcome& outcome, const Evaluation& evaluation,
                  const Settings& settings) {
  Metric metric =
      headline.metric(headline.valueIn(outcome), tileNote(headline, outcome, evaluation, settings));
  metric.title = headline.shortTitle();
  if (&headline == &headline::cost && outcome.cost.cents() == 0 && outcome.unpricedLines > 0)
    metric.value = metric.value.shownAs(Tr::tr("Not priced"));
  return metric;
}

Metric checksMetric(const Evaluation& evaluation) {
  Metric metric{.title = Tr::tr("Checks"), .better = Better::Lower};
  if (!hasDevices(evaluation)) return metric;
  Findings findings = evaluation.findings();
  std::erase_if(findings, [](const Finding& finding) { return finding.isWaived(); });
  const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  metric.value = Value::count(errors).shownAs(errors > 0 ? Tr::tr("%1 to fix").arg(errors)
                                                         : Tr::tr("No errors"));
  metric.note = Tr::tr("warnings: %1").arg(warnings);
  return metric;
}

Metrics scoreboard(const Evaluation& evaluation, const Settings& settings) {
  const Outcome outcome = outcomeOf(evaluation, settings);
  Metrics metrics;
  for (const Headline* headline : tiledHeadlines(settings))
    metrics.push_back(tileMetric(*headline, outcome, evaluation, settings));
  metrics.push_back(checksMetric(evaluation));
  return metrics;
}

}  // namespace weft
