#include "app/cli/summary.h"

#include "model/core/error.h"
#include "model/core/limits.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/key_metrics.h"
#include "views/results/compare/summary_results.h"

namespace weft::cli {
namespace {

Answer summariseStudy(const Study& study, bool simulates, bool runsTests) {
  const Evaluation evaluation = simulates ? study.evaluation() : study.counted();
  for (const Finding& finding : evaluation.findings()) {
    if (finding.severity() == Severity::Error) printError(finding.message());
  }
  const auto tests = simulates && runsTests ? acceptanceIfQuick(study, {}, limit::gpus) : nullptr;
  std::optional<Metric> acceptance;
  if (tests) {
    acceptance = acceptanceMetric(*tests, study.settings());
  } else if (simulates && evaluation.inventory->counts.gpus > 0) {
    acceptance =
        Metric{.title = Tr::tr("Acceptance"), .note = Tr::tr("add --acceptance to run the tests")};
  }
  Answer answer = Answer::of(summaryOf(evaluation, study.settings(), acceptance));
  if (tests) answer.json["acceptance"] = scoreJson(*tests, study.settings());
  return answer;
}

Answer showFigures(const Scenario& scenario) {
  const Study study(scenario);
  const Evaluation evaluation = study.evaluation();
  const Deal deal = dealOf(study, {});
  const auto tests = acceptanceIfQuick(study, {}, limit::gpus);
  Section section;
  section.add(keyFigureMetrics({evaluation, scenario.settings, &deal}, tests.get()));
  Answer answer = Answer::of(section);
  const QJsonObject usual = summariseStudy(study, true, true).json;
  for (const QString& key : usual.keys()) answer.json[key] = usual[key];
  return answer;
}

const Registration summaryCommand([] {
  return Command{"summary",
                 Tr::tr("Show the scoreboard."),
                 {"PROJECT"},
                 {{"no-simulation", Tr::tr("Give only counts, cost and power.")},
                  {"acceptance", Tr::tr("Also run the six acceptance tests.")},
                  {"figures", Tr::tr("Give the window's five figures, which runs the tests too.")}},
                 [](const Invocation& call) {
                   if (call.has("figures") && call.has("no-simulation"))
                     throw InputError(Tr::tr("--figures cannot be combined with --no-simulation."));
                   if (call.has("figures")) return showFigures(call.scenario());
                   return summarise(call.scenario(), !call.has("no-simulation"),
                                    call.has("acceptance"));
                 }};
});

}  // namespace

Answer summarise(const Scenario& scenario, bool simulates, bool runsTests) {
  return summariseStudy(Study(scenario), simulates, runsTests);
}

}  // namespace weft::cli
