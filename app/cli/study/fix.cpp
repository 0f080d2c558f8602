#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "model/base/tr.h"
#include "model/keeping/watched_file.h"
#include "simengine/compare/fix_price.h"
#include "simengine/sweep/journal.h"

namespace weft::cli {
namespace {

Answer priceOrApplyFixes(const Invocation& call) {
  WatchedFile file(call.argument(0));
  Project project = call.project();
  const int variant = call.variantOf(project);
  Scenario scenario = project.scenario(variant);
  const Evaluation evaluation = evaluate(scenario);
  Findings fixable = evaluation.findings();
  std::erase_if(fixable, [&](const Finding& finding) {
    return !finding.fix || (call.has("apply") && finding.code() != call.value("apply"));
  });
  if (call.has("apply")) {
    if (call.has("set"))
      throw InputError(Tr::tr("--apply changes the file, so it does not go with --set."));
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
                         {"fix", finding.fixLabel()},
                         {"before", toJson(price.before)},
                         {"after", toJson(price.after)}};
  }
  if (call.has("apply")) {
    fixable.front().fix(scenario);
    project.store(variant, scenario);
    file.save(project);
  }
  return {{{"fixes", fixes}},
          fixes.isEmpty() ? Tr::tr("No finding has a fix.") + '\n' : table.text()};
}

const Registration fixCommand([] {
  return Command{"fix",
                 Tr::tr("Show what each finding's fix does to time and money, or apply one."),
                 {"PROJECT"},
                 {{"apply", Tr::tr("Store the fix of the first finding with this code."), "CODE"}},
                 priceOrApplyFixes};
});

}  // namespace
}  // namespace weft::cli
