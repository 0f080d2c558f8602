#include "app/cli/project_edit.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "model/editing/drawn_changes.h"
#include "model/sizing/drawn_shape.h"
#include "simengine/analysis/acceptance/suite.h"
#include "views/results/compare/remedy_results.h"

namespace weft::cli {
namespace {

Answer fixAnswer(const std::vector<OfferedFix>& fixes, const QString& ifNone) {
  return {fixJson(fixes), fixes.empty() ? ifNone + '\n' : asText(fixTable(fixes))};
}

Answer priceRemedies(const Study& study) {
  std::vector<OfferedFix> fixes;
  for (const AcceptanceTest test : scoreOf(*acceptanceOf(study), study.settings()).failed) {
    if (const auto remedy = remedyFor(study, test)) {
      fixes.push_back(offeredFix(*remedy));
    } else {
      printError(Tr::tr("%1: %2").arg(remedyCode(test), noRemedyText()));
    }
  }
  return fixAnswer(fixes, Tr::tr("No failed test has a fix."));
}

Answer applyRemedy(Scenario& scenario, AcceptanceTest test) {
  const Study study(scenario);
  if (!acceptanceOf(study)->of(test).fails(study.settings()))
    throw InputError(Tr::tr("That test does not fail."));
  const auto remedy = remedyFor(study, test);
  if (!remedy) throw InputError(noRemedyText());
  for (const QString& note : remedy->applyTo(scenario)) printError(note);
  return fixAnswer({offeredFix(*remedy)}, {});
}

void applyFix(Scenario& scenario, const Finding& finding) {
  const Scenario before = scenario;
  finding.fix(scenario);
  if (!isDrawing(before.design)) return;
  for (const QString& change : changesToDrawing(before, scenario)) printError(change);
}

/// With --apply, prices only that fix, and makes it.
Answer priceFixes(const Invocation& call, Scenario& scenario) {
  for (const AcceptanceTest test : allAcceptanceTests) {
    if (call.value("apply") == remedyCode(test)) return applyRemedy(scenario, test);
  }
  const Study study(scenario);
  if (call.has("tests") && !call.has("apply")) return priceRemedies(study);
  Findings fixable = study.evaluation().findings();
  std::erase_if(fixable, [&](const Finding& finding) {
    return !finding.fix || (call.has("apply") && finding.code() != call.value("apply")) ||
           (call.has("subject") && finding.subject.text != call.value("subject"));
  });
  if (call.has("apply")) {
    if (fixable.empty())
      throw InputError(
          Tr::tr("No finding with a fix has the code \"%1\".").arg(call.value("apply")));
    fixable.resize(1);
  }
  std::vector<OfferedFix> fixes;
  fixes.reserve(fixable.size());
  for (const Finding& finding : fixable)
    fixes.push_back(offeredFix(finding, priceFix(study, finding)));
  if (call.has("apply")) applyFix(scenario, fixable.front());
  return fixAnswer(fixes, Tr::tr("No finding has a fix."));
}

Answer priceOrApplyFixes(const Invocation& call) {
  if (!call.has("apply")) {
    Scenario scenario = call.scenario();
    return priceFixes(call, scenario);
  }
  Answer answer;
  editProject(call, [&](Scenario& scenario) { answer = priceFixes(call, scenario); });
  return answer;
}

const Registration fixCommand([] {
  return Command{"fix",
                 Tr::tr("Show what each finding's fix does to time and money, or apply one."),
                 {"PROJECT"},
                 {{"apply", Tr::tr("Store the fix of the first finding with this code."), "CODE"},
                  {"tests", Tr::tr("Show the fixes of the acceptance tests that fail instead.")},
                  {"subject", Tr::tr("Act only on the finding about this group or bundle."), "ID"}},
                 priceOrApplyFixes};
});

}  // namespace
}  // namespace weft::cli
