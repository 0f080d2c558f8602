#include <cmath>

#include <QJsonArray>

#include "app/cli/command.h"
#include "model/checks/checks.h"
#include "model/core/error.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/training/job_results.h"
#include "views/results/training/load_results.h"
#include "views/results/training/scaling_results.h"
#include "views/results/training/step_results.h"
#include "views/results/training/training_results.h"

namespace weft::cli {
namespace {

QJsonArray heatmapJson(const Heatmap& map) {
  QJsonArray rows;
  for (int row = 0; row < map.rows; ++row) {
    QJsonArray cells;
    for (int column = 0; column < map.columns; ++column) {
      const Heatmap::Cell& cell = map.at(column, row);
      cells.append(cell.link < 0 ? QJsonValue()
                                 : QJsonValue(std::round(cell.utilisation * 1e3) / 1e3));
    }
    rows.append(cells);
  }
  return rows;
}

Answer runTrain(const Invocation& call) {
  Scenario scenario = call.scenario();
  if (workloadOf(scenario.settings) != WorkloadChoice::Both)
    scenario.settings.set(setting::workload, nameOf(WorkloadChoice::Training));
  const Study study(std::move(scenario));
  const Evaluation evaluation = study.evaluation();
  const Findings& findings = evaluation.simulation->findings;
  if (evaluation.training() == nullptr) {
    throw InputError(findings.empty() ? Tr::tr("The design has no servers.")
                                      : findings.front().message());
  }
  Findings ofInputs;
  checkModel(study.scenario(), study.inventory(), ofInputs);
  checkJob(study.scenario(), study.inventory(), ofInputs);
  for (const Finding& finding : ofInputs) printError(finding.message());
  for (const Finding& finding : findings) printError(finding.message());
  const TrainingResult& training = *evaluation.training();

  Section section;
  section.add(jobMetrics(evaluation, study.settings()));
  section.add(breakdownMetrics(training));
  section.add(Paragraph{trainingVerdict(training)});
  section.add(runMetrics(training));
  section.add(axisTable(training));
  section.add(tenantTable(training));
  section.add(localityTable(training));
  if (call.has("scaling")) {
    section.add(scalingTable(scalingCurve(study)));
    section.add(Paragraph{failuresNote(study.scenario())});
  }
  if (call.has("timeline")) {
    section.add(timelineTable(training));
    section.add(loadTable(training));
  }
  const Table hottest = hottestLinkTable(evaluation);
  section.add(hottest);
  if (hottest.rows.empty()) section.add(Paragraph{Tr::tr("No bytes cross the fabric.")});

  Answer answer = Answer::of(section);
  if (const Heatmap& map = evaluation.simulation->heatmap; call.has("heatmap")) {
    answer.json["heatmap"] = heatmapJson(map);
    answer.json["heatmap_rows"] = map.rowsAreNics ? QString("nic") : nameOf(map.rowRole);
    answer.json["heatmap_columns"] = nameOf(map.columnRole);
  }
  return answer;
}

const Registration trainCommand([] {
  return Command{
      "train",
      Tr::tr("Simulate the training job and say where its time goes."),
      {"PROJECT"},
      {{"heatmap", Tr::tr("Add the utilisation of the tier that hurts most to the JSON.")},
       {"timeline", Tr::tr("Add what each stage does during a step to the JSON.")},
       {"scaling", Tr::tr("Also run the job on ever fewer GPUs.")}},
      runTrain};
});

}  // namespace
}  // namespace weft::cli
