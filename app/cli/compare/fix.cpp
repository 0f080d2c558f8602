#include "app/cli/project_edit.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "views/results/compare/fix_results.h"

namespace weft::cli {
namespace {

/// With --apply, prices only that fix, and makes it.
Answer priceFixes(const Invocation& call, Scenario& scenario) {
  const Study study(scenario);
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
  std::vector<PricedFix> fixes;
  for (const Finding& finding : fixable) fixes.push_back({finding, priceFix(study, finding)});
  if (call.has("apply")) fixable.front().fix(scenario);
  return {fixJson(fixes),
          fixes.empty() ? Tr::tr("No finding has a fix.") + '\n' : asText(fixTable(fixes))};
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
                  {"subject", Tr::tr("Act only on the finding about this group or bundle."), "ID"}},
                 priceOrApplyFixes};
});

}  // namespace
}  // namespace weft::cli
