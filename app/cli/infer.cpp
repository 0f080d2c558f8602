#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/project_edit.h"
#include "app/cli/reading_options.h"
#include "model/checks/checks.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/io/measurements/measured_serving.h"
#include "simengine/analysis/serving/serving_study.h"
#include "views/results/serving/overlay_results.h"
#include "views/results/serving/serving_curves.h"
#include "views/results/serving/serving_metrics.h"
#include "views/results/serving/serving_results.h"

namespace weft::cli {
namespace {

Answer servingAnswer(const Evaluation& evaluation, const Settings& settings,
                     const Overlay& overlay) {
  const ServingResult& serving = *evaluation.serving();
  const RunningCost cost = runningCost(evaluation, settings);
  Answer answer = Answer::of(
      {.items = {Paragraph{servingVerdict(serving)}, loadPointFields(serving.atDemand, cost),
                 servingMetrics(serving, cost), deploymentMetrics(serving),
                 servingAxesTable(serving), sharingMetrics(evaluation), curveTable(serving, cost),
                 overlayTable(overlay)}});
  insertJson(answer.json, "latency_over_target_with_twice", asJson(sensitivityFields(serving)));
  QJsonArray measured;
  for (const OverlaidPoint& point : overlay.points)
    measured << QJsonObject{{"run", point.run},
                            {"measured", asJson(readingMetrics(point.measured))},
                            {"predicted", asJson(readingMetrics(point.predicted))}};
  insertJson(answer.json, "measured", measured);
  return answer;
}

Answer runInfer(const Invocation& call) {
  std::vector<MeasuredServing> runs;
  for (const QString& path : call.values("measured"))
    runs.push_back(readMeasuredServing(path, call.reading()));
  const auto addRuns = [&](Scenario& scenario) {
    if (call.has("forget-measured")) scenario.measuredRuns.clear();
    for (const MeasuredServing& run : runs) storeMeasurement(scenario, run);
  };
  Scenario scenario = call.scenario();
  addRuns(scenario);
  Study study(std::move(scenario));
  if (workloadOf(study.settings()) != WorkloadChoice::Both) study = servingAlone(study);
  const Evaluation evaluation = study.evaluation();
  const Findings& findings = evaluation.simulation->findings;
  if (evaluation.serving() == nullptr) {
    const Findings sorted = mergedBySeverity(findings, {});
    throw InputError(sorted.empty() ? Tr::tr("The design has no servers.")
                                    : sorted.front().message());
  }
  if (call.has("keep")) editProject(call, addRuns);
  const Overlay overlay = overlayOf(study);
  Findings ofModel;
  checkModel(study.scenario(), study.inventory(), ofModel);
  for (const Finding& finding : ofModel) printError(finding.message());
  for (const Finding& finding : findings) printError(finding.message());
  for (const QString& remark : overlayRemarks(overlay)) printError(remark);
  return servingAnswer(evaluation, study.settings(), overlay);
}

const Registration inferCommand([] {
  return Command{"infer",
                 Tr::tr("Simulate serving, and find the concurrency ceiling and what sets it."),
                 {"PROJECT"},
                 withReadingOptions({{"measured",
                                      Tr::tr("Overlay vLLM's benchmark JSON, or vLLM or DCGM "
                                             "metrics as a table or Prometheus text."),
                                      "FILE"},
                                     {"forget-measured",
                                      Tr::tr("Leave out the measured runs that the project has.")},
                                     {"keep", Tr::tr("Store those two changes in the project.")}}),
                 runInfer};
});

}  // namespace
}  // namespace weft::cli
