#include "app/cli/project_edit.h"
#include "app/cli/summary.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"

namespace weft::cli {
namespace {

Answer summariseStored(const Scenario& scenario) {
  for (const QString& ignored : ignoredIn(scenario)) printError(ignored);
  return summarise(scenario, false);
}

Answer runSet(const Invocation& call) {
  Answer answer;
  if (call.has("every-variant")) {
    editWholeProject(
        call,
        [&](Project& project) {
          for (const QString& lost : applyToEveryVariant(project, call.assignments(), call.files()))
            printError(lost);
          answer = summariseStored(project.scenario(call.variantOf(project)));
        },
        SetOption::ReadByCommand);
    return answer;
  }
  editProject(
      call,
      [&](Scenario& scenario) {
        for (const QString& lost : applySettings(scenario, call.assignments(), call.files()))
          printError(lost);
        answer = summariseStored(scenario);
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
