#include "app/cli/summary.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/limits.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/scoreboard.h"

namespace weft::cli {
namespace {

QJsonObject summaryJson(const Evaluation& evaluation) {
  const Inventory& inventory = *evaluation.inventory;
  const Counts& counts = inventory.counts;
  QJsonObject json{{"gpus", counts.gpus},
                   {"servers", counts.servers},
                   {"racks", countOf(inventory.facility.racks)},
                   {"rooms", inventory.facility.rooms},
                   {"cost", inventory.bom.cost.amount()},
                   {"currency", inventory.bom.cost.currency().code()},
                   {"unpriced_lines", inventory.bom.unpricedLines()},
                   {"power_w", inventory.bom.power.value()},
                   {"leaves", counts.leaves},
                   {"spines", counts.spines},
                   {"cores", counts.cores},
                   {"server_links", counts.serverLinks},
                   {"leaf_spine_links", counts.leafSpineLinks},
                   {"spine_core_links", counts.spineCoreLinks}};
  if (const TrainingResult* training = evaluation.training()) {
    json["gpus_used"] = training->job.gpus();
    json["step_s"] = training->step.value();
    json["jct_s"] = training->completion.value();
    json["mfu"] = training->mfu;
  } else if (evaluation.simulation) {
    for (const char* key : {"gpus_used", "step_s", "jct_s", "mfu"}) json[key] = QJsonValue::Null;
  }
  if (const ServingResult* serving = evaluation.serving()) {
    json["concurrency_ceiling"] = serving->ceiling;
    json["limit"] = nameOf(serving->limit);
    json["tokens_per_s"] = serving->atDemand.tokensPerSecond;
    json["ttft_s"] = serving->atDemand.firstToken.median.value();
  }
  return json;
}

QString summaryText(const Scenario& scenario, const Evaluation& evaluation,
                    const Acceptance* acceptance) {
  Table scores("lrl");
  for (const ScoreCard& card : scoreboard(evaluation, scenario.settings)) {
    if (evaluation.simulation || !card.needsSimulation)
      scores.add({card.title, card.figure, card.note});
  }
  const Counts& counts = evaluation.inventory->counts;
  if (acceptance != nullptr) {
    const AcceptanceScore profile = scoreOf(*acceptance, scenario.settings);
    scores.add({Tr::tr("Acceptance"), profile.figure, profile.note()});
  } else if (evaluation.simulation && counts.gpus > 0) {
    scores.add({Tr::tr("Acceptance"), "–", Tr::tr("add --acceptance to run the tests")});
  }
  Table sizes("lrl");
  sizes.add({Tr::tr("GPUs"), formatCount(counts.gpus)});
  const auto addTier = [&](Role role, int devices, int linksUp) {
    if (devices > 0)
      sizes.add({roleTitle(role), formatCount(devices),
                 linksUp > 0 ? Tr::tr("links up: %1").arg(formatCount(linksUp)) : QString()});
  };
  addTier(Role::Server, counts.servers, counts.serverLinks);
  addTier(Role::Leaf, counts.leaves, counts.leafSpineLinks);
  addTier(Role::Spine, counts.spines, counts.spineCoreLinks);
  addTier(Role::Core, counts.cores, 0);
  const QString name = scenario.settings.get(setting::name);
  return (name.isEmpty() ? "" : name + "\n\n") + scores.text() + '\n' + sizes.text();
}

const Registration summaryCommand([] {
  return Command{"summary",
                 Tr::tr("Show the scoreboard."),
                 {"PROJECT"},
                 {{"no-simulation", Tr::tr("Give only counts, cost and power.")},
                  {"acceptance", Tr::tr("Also run the six acceptance tests.")}},
                 [](const Invocation& call) {
                   return summarise(call.scenario(), !call.has("no-simulation"),
                                    call.has("acceptance"));
                 }};
});

}  // namespace

Answer summarise(const Scenario& scenario, bool simulates, bool runsTests) {
  const Evaluation evaluation =
      simulates ? evaluate(scenario)
                : Evaluation{std::make_shared<const Inventory>(takeInventory(scenario))};
  for (const Finding& finding : evaluation.findings()) {
    if (finding.severity() == Severity::Error) printError(finding.message());
  }
  const auto acceptance =
      simulates && runsTests ? acceptanceIfQuick(scenario, evaluation, {}, limit::gpus) : nullptr;
  Answer answer{summaryJson(evaluation), summaryText(scenario, evaluation, acceptance.get())};
  if (acceptance) answer.json["acceptance"] = scoreJson(*acceptance, scenario.settings);
  return answer;
}

}  // namespace weft::cli
