#include "app/cli/summary.h"

#include "model/core/limits.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/acceptance/acceptance_score.h"
#include "views/results/compare/summary_results.h"

namespace weft::cli {
namespace {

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
  const Study study(scenario);
  const Evaluation evaluation = simulates ? study.evaluation() : study.counted();
  for (const Finding& finding : evaluation.findings()) {
    if (finding.severity() == Severity::Error) printError(finding.message());
  }
  const auto tests = simulates && runsTests ? acceptanceIfQuick(study, {}, limit::gpus) : nullptr;
  std::optional<Metric> acceptance;
  if (tests) {
    acceptance = acceptanceMetric(*tests, scenario.settings);
  } else if (simulates && evaluation.inventory->counts.gpus > 0) {
    acceptance =
        Metric{.title = Tr::tr("Acceptance"), .note = Tr::tr("add --acceptance to run the tests")};
  }
  Answer answer = Answer::of(summaryOf(evaluation, scenario.settings, acceptance));
  if (tests) answer.json["acceptance"] = scoreJson(*tests, scenario.settings);
  return answer;
}

}  // namespace weft::cli
