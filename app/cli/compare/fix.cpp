#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "model/core/tr.h"
#include "simengine/analysis/compare/fix_price.h"
#include "views/results/compare/sweep_journal.h"

namespace weft::cli {
namespace {

/// With --apply, prices only that fix, and makes it.
Answer priceFixes(const Invocation& call, Scenario& scenario) {
  const Evaluation evaluation = evaluate(scenario);
  Findings fixable = evaluation.findings();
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
  Table table("lll");
  QJsonArray fixes;
  for (const Finding& finding : fixable) {
    const FixPrice price = priceFix(scenario, evaluation, finding);
    table.add({finding.code(), finding.fixLabel(), price.text()});
    fixes << QJsonObject{{"code", finding.code()},
                         {"subject", finding.subject.text},
                         {"fix", finding.fixLabel()},
                         {"before", toJson(price.before)},
                         {"after", toJson(price.after)}};
  }
  if (call.has("apply")) fixable.front().fix(scenario);
  return {{{"fixes", fixes}},
          fixes.isEmpty() ? Tr::tr("No finding has a fix.") + '\n' : table.text()};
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
