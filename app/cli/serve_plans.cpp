#include "app/cli/command.h"
#include "app/cli/project_edit.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/apply_settings.h"
#include "views/results/serving/planning_results.h"

namespace weft::cli {
namespace {

Answer giveAdvice(const Invocation& call, const ServingAdvice& advice) {
  if (call.has("keep"))
    editProject(call, [&](Scenario& scenario) { applySettings(scenario, advice.change); });
  Answer answer = Answer::of(advice.section());
  QStringList flags;
  for (const Assignment& one : advice.change)
    flags << "--set " + one.key + '=' + (one.value.isEmpty() ? "auto" : one.value);
  if (!flags.isEmpty()) answer.text += '\n' + flags.join(' ') + '\n';
  return answer;
}

Answer runServeLayout(const Invocation& call) {
  return giveAdvice(call, adviceOf(chooseServingLayout(call.study())));
}

Answer runServeFabric(const Invocation& call) {
  return giveAdvice(call, adviceOf(thinnestFabric(call.study())));
}

Answer runServeCurves(const Invocation& call) {
  const Project project = call.project();
  std::vector<ServingCurve> curves;
  for (int i = 0; i < countOf(project.variants); ++i) {
    curves.push_back(servingCurveOf(project.variants[i].name, Study(project.scenario(i))));
    if (curves.back().points.empty())
      printError(Tr::tr("%1 cannot serve the model. \"weft-cli infer\" says why.")
                     .arg(curves.back().name));
  }
  return Answer::of({.items = {tradeOffTable(curves)}});
}

const Registration serveLayoutCommand([] {
  return Command{"serve-layout",
                 Tr::tr("Choose serving's layout and pools for the demand and the latency target."),
                 {"PROJECT"},
                 {{"keep", Tr::tr("Store the choice in the project.")}},
                 runServeLayout};
});

const Registration serveFabricCommand([] {
  return Command{"serve-fabric",
                 Tr::tr("Find how thin the fabric may be for the served model."),
                 {"PROJECT"},
                 {{"keep", Tr::tr("Store the choice in the project.")}},
                 runServeFabric};
});

const Registration serveCurvesCommand([] {
  return Command{
      "serve-curves",
      Tr::tr("For each variant: tokens a second for each GPU and each user, and their cost."),
      {"PROJECT"},
      {},
      runServeCurves};
});

}  // namespace
}  // namespace weft::cli
