#include "views/results/compare/scoreboard.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "simengine/study/drill_result.h"
#include "views/results/failures/failure_results.h"
#include "views/results/serving/serving_results.h"

namespace weft {
namespace {

void fill(ScoreCard& card, const QString& figure, const QString& note,
          std::optional<double> value) {
  card.figure = figure;
  card.note = note;
  card.value = value;
}

QString costNote(const Inventory& inventory) {
  if (inventory.bom.unpricedLines() > 0 || !inventory.cabling.linksWithoutMedia.empty()) {
    return Tr::tr("leaves out parts with no price");
  }
  return inventory.bom.hasEstimates() ? Tr::tr("estimated, without servers")
                                      : Tr::tr("without servers");
}

void fillFindings(ScoreCard& card, Findings findings) {
  std::erase_if(findings, [](const Finding& finding) { return finding.isWaived(); });
  const auto errors = std::ranges::count(findings, Severity::Error, &Finding::severity);
  const auto warnings = std::ranges::count(findings, Severity::Warning, &Finding::severity);
  fill(card, errors > 0 ? Tr::tr("%1 to fix").arg(errors) : Tr::tr("No errors"),
       Tr::tr("warnings: %1").arg(warnings), {});
}

std::vector<ScoreCard> cardsWithTraining(const Evaluation& evaluation, const Settings& settings) {
  const QString none = "–";
  std::vector<ScoreCard> cards{
      {.score = Score::CompletionTime,
       .title = Tr::tr("Job completion time"),
       .figure = none,
       .needsSimulation = true},
      {.score = Score::Waiting,
       .title = Tr::tr("Waiting on transfers"),
       .figure = none,
       .needsSimulation = true},
      {.score = Score::Cost, .title = Tr::tr("Fabric cost"), .figure = none},
      {.score = Score::Power, .title = Tr::tr("Power"), .figure = none},
      {.score = Score::JobEnergy,
       .title = Tr::tr("Energy of this job"),
       .figure = none,
       .needsSimulation = true},
      {.score = Score::Issues, .title = Tr::tr("Checks"), .figure = none, .needsSimulation = true}};
  const auto card = [&](Score score) -> ScoreCard& { return cards[static_cast<int>(score)]; };
  if (!evaluation.inventory || evaluation.inventory->fabric.devices.empty()) return cards;

  const Inventory& inventory = *evaluation.inventory;
  fill(card(Score::Cost), formatMoney(inventory.bom.cost), costNote(inventory),
       inventory.bom.cost.amount());
  fill(card(Score::Power), formatPower(inventory.bom.power),
       Tr::tr("racks: %1").arg(formatCount(std::ssize(inventory.facility.racks))),
       inventory.bom.power.value());
  fillFindings(card(Score::Issues), evaluation.findings());
  if (const TrainingResult* training = evaluation.training()) {
    const Joules energy = *evaluation.jobEnergy();
    fill(card(Score::CompletionTime), formatDuration(training->completion),
         Tr::tr("%1 a step").arg(formatDuration(training->step)), training->completion.value());
    if (const auto& drill = evaluation.simulation->drill) {
      card(Score::CompletionTime).note =
          Tr::tr("%1 from failures")
              .arg(signedShare(training->completion / drill->usualCompletion - 1));
    }
    fill(card(Score::Waiting), formatPercent(training->waitingShare()),
         Tr::tr("MFU %1").arg(formatPercent(training->mfu)), training->waitingShare());
    fill(card(Score::JobEnergy), formatEnergy(energy),
         Tr::tr("costs %1").arg(formatMoney(energyCost(energy, settings))), energy.value());
  } else if (evaluation.simulation) {
    card(Score::CompletionTime).note =
        inventory.counts.gpus == 0 ? Tr::tr("no servers yet") : Tr::tr("the job cannot run");
  }
  return cards;
}

}  // namespace

std::vector<ScoreCard> scoreboard(const Evaluation& evaluation, const Settings& settings) {
  std::vector<ScoreCard> cards = cardsWithTraining(evaluation, settings);
  addServingCards(cards, evaluation, settings);
  return cards;
}

}  // namespace weft
