#include "app/cli/project_edit.h"
#include "app/cli/summary.h"
#include "model/core/tr.h"

namespace weft::cli {
namespace {

Answer runSet(const Invocation& call) {
  Answer answer;
  if (call.has("every-variant")) {
    editWholeProject(
        call,
        [&](Project& project) {
          for (const QString& lost : applyToEveryVariant(project, call.assignments()))
            printError(lost);
          answer = summarise(project.scenario(call.variantOf(project)), false);
        },
        SetOption::ReadByCommand);
    return answer;
  }
  editProject(
      call,
      [&](Scenario& scenario) {
        for (const QString& lost : applySettings(scenario, call.assignments())) printError(lost);
        answer = summarise(scenario, false);
      },
      SetOption::ReadByCommand);
  return answer;
}

const Registration setCommand([] {
  return Command{"set",
                 Tr::tr("Store the settings given with --set."),
                 {"PROJECT"},
                 {QCommandLineOption("every-variant", Tr::tr("Change every variant."))},
                 runSet};
});

}  // namespace
}  // namespace weft::cli
