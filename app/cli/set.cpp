#include "app/cli/project_edit.h"
#include "app/cli/summary.h"
#include "model/base/tr.h"

namespace weft::cli {
namespace {

Answer runSet(const Invocation& call) {
  Answer answer;
  editProject(call, [&](Scenario& scenario) {
    for (const QString& lost : applySettings(scenario, call.assignments())) printError(lost);
    answer = summarise(scenario, false);
  });
  return answer;
}

const Registration setCommand([] {
  return Command{"set", Tr::tr("Store the settings given with --set."), {"PROJECT"}, {}, runSet};
});

}  // namespace
}  // namespace weft::cli
