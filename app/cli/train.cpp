#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/traffic_output.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "simengine/analysis/training/scaling.h"
#include "simengine/workloads/training/timeline.h"
#include "views/results/training/training_results.h"

namespace weft::cli {
namespace {

void addHottestLinks(Answer& answer, const Fabric& fabric, const LinkLoads& loads) {
  constexpr int shown = 5;
  QJsonArray links;
  Table table("llrr");
  table.add({Tr::tr("Hottest links"), {}, Tr::tr("Busy"), Tr::tr("Flows")});
  for (const int link : hottestLinks(fabric, loads, shown)) {
    const QString lower = fabric.deviceName(fabric.links[link].lower.device);
    const QString upper = fabric.deviceName(fabric.links[link].upper.device);
    links.append(QJsonObject{{"lower", lower},
                             {"upper", upper},
                             {"utilisation", loads.utilisation(link)},
                             {"flows", loads.mostFlows(link)}});
    table.add({lower, upper, formatPercent(loads.utilisation(link)),
               formatNumber(loads.mostFlows(link))});
  }
  answer.json["hottest_links"] = links;
  answer.text +=
      '\n' + (links.isEmpty() ? Tr::tr("No bytes cross the fabric.") + '\n' : table.text());
}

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

QString jobFiguresText(const std::vector<JobFigure>& figures) {
  Table table("lll");
  for (const JobFigure& figure : figures) table.add({figure.title, figure.value, figure.note});
  return figures.empty() ? QString() : table.text() + '\n';
}

QJsonObject jobJson(const TrainingResult& training) {
  const Job& job = training.job;
  return {{"parameters", job.model.parameters()},
          {"gpus_used", job.gpus()},
          {"tp", job.tensor},
          {"cp", job.context},
          {"pp", job.pipeline},
          {"vpp", job.chunks},
          {"dp", job.data},
          {"ep", job.expert},
          {"zero", job.zero},
          {"batch", job.batch},
          {"micro_batch", job.microBatch},
          {"recompute", nameOf(job.recompute)},
          {"sequence_parallel", job.isSequenceParallel},
          {"memory_bytes", job.memoryPerGpu().value()},
          {"fits", job.fitsIn(training.gpu)},
          {"step_s", training.step.value()},
          {"step_p95_s", training.slowStep.value()},
          {"over_seeds", rangeJson(training.stepRange)},
          {"jct_s", training.completion.value()},
          {"tokens_per_s", training.tokensPerSecond()},
          {"mfu", training.mfu},
          {"idle", training.idleShare()},
          {"verdict", training.verdict()}};
}

void addRunJson(QJsonObject& json, const TrainingResult& training, const JobCost& cost) {
  const WholeRun& run = training.run;
  json["run"] = QJsonObject{{"training_s", run.training.value()},
                            {"checkpoint_stalls_s", run.checkpointStalls.value()},
                            {"checkpoint_traffic_s", run.checkpointTraffic.value()},
                            {"lost_work_s", run.lostWork.value()},
                            {"restarts_s", run.restarts.value()}};
  json["failures"] = run.failures;
  json["checkpoint"] = QJsonObject{{"bytes", run.checkpointSize.value()},
                                   {"write_s", run.checkpointWrite.value()},
                                   {"interval_s", run.interval.value()},
                                   {"best_interval_s", run.bestInterval.value()}};
  json["energy_kwh"] = inKilowattHours(cost.energy);
  json["energy_kwh_per_billion_tokens"] = inKilowattHours(cost.energy) / cost.billionTokens;
  json["job_cost"] = cost.total().amount();
  json["job_cost_per_billion_tokens"] = cost.total().amount() / cost.billionTokens;
}

void addTrafficJson(QJsonObject& json, const TrainingResult& training) {
  QJsonArray axes;
  for (const AxisResult& axis : training.axes) {
    axes.append(QJsonObject{{"axis", nameOf(axis.axis)},
                            {"op", nameOf(axis.traffic.op)},
                            {"bytes", axis.traffic.size.value()},
                            {"ranks", axis.traffic.ranks},
                            {"per_step", axis.traffic.timesPerStep},
                            {"time_s", axis.time.total().value()},
                            {"on_fabric", axis.crossesFabric}});
  }
  QJsonArray jobs;
  for (const Tenant& tenant : training.tenants) {
    jobs.append(QJsonObject{{"name", tenant.name},
                            {"gpus", countOf(tenant.gpus)},
                            {"slowdown", tenant.job ? QJsonValue(tenant.slowdown) : QJsonValue()}});
  }
  QJsonArray sizes;
  for (const Locality& locality : training.localities)
    sizes.append(QJsonObject{{"within", locality.title}, {"gpus", locality.gpus}});
  json["axes"] = axes;
  json["jobs"] = jobs;
  json["local_job_sizes"] = sizes;
}

void addScaling(Answer& answer, const Scenario& scenario, const Evaluation& evaluation) {
  const Cluster cluster =
      buildCluster(evaluation.inventory->fabric, evaluation.inventory->facility, scenario.settings);
  QJsonArray points;
  Table table("rlrrr");
  table.add({Tr::tr("GPUs"), Tr::tr("Layout"), Tr::tr("Step"), Tr::tr("Job"), Tr::tr("MFU")});
  for (const ScalingPoint& point :
       scalingCurve(cluster, scenario.model, scenario.settings, *evaluation.training())) {
    points.append(QJsonObject{{"gpus", point.gpus},
                              {"step_s", point.step.value()},
                              {"jct_s", point.completion.value()},
                              {"mfu", point.mfu}});
    table.add({formatCount(point.gpus), point.layout, formatDuration(point.step),
               formatDuration(point.completion), formatPercent(point.mfu)});
  }
  answer.json["scaling"] = points;
  answer.text += '\n' + table.text();
}

QJsonArray timelineJson(const TrainingResult& training) {
  QJsonArray spans;
  for (const TimelineSpan& span : stepTimeline(training)) {
    spans.append(QJsonObject{{"stage", span.stage},
                             {"activity", nameOf(span.activity)},
                             {"start_s", span.start.value()},
                             {"end_s", span.end.value()}});
  }
  return spans;
}

Answer runTrain(const Invocation& call) {
  Scenario scenario = call.scenario();
  if (workloadOf(scenario.settings) != Workload::Both)
    scenario.settings.set(setting::workload, nameOf(Workload::Training));
  const Evaluation evaluation = evaluate(scenario);
  const Findings& findings = evaluation.simulation->findings;
  if (evaluation.training() == nullptr) {
    throw InputError(findings.empty() ? Tr::tr("The design has no servers.")
                                      : findings.front().message());
  }
  for (const Finding& finding : findings) printError(finding.message());
  const TrainingResult& training = *evaluation.training();
  QJsonObject breakdown;
  Table parts("lrr");
  for (const auto& [part, time] : training.breakdown) {
    breakdown[nameOf(part)] = time.value();
    if (time / training.step > 1e-9)
      parts.add({stepPartTitle(part), formatDuration(time), formatPercent(time / training.step)});
  }
  Answer answer{
      jobJson(training),
      jobFiguresText(jobFigures(evaluation, scenario.settings)) + parts.text() + '\n' +
          training.verdict() + "\n\n" + jobFiguresText(runFigures(training)) +
          jobFiguresText(trafficFigures(training)).chopped(training.axes.empty() ? 0 : 1)};
  answer.json["breakdown"] = breakdown;
  addRunJson(answer.json, training, jobCost(evaluation, scenario.settings));
  addTrafficJson(answer.json, training);
  if (call.has("scaling")) addScaling(answer, scenario, evaluation);
  if (call.has("timeline")) answer.json["timeline"] = timelineJson(training);
  addHottestLinks(answer, evaluation.inventory->fabric, training.loads);
  if (const Heatmap& map = evaluation.simulation->heatmap; call.has("heatmap")) {
    answer.json["heatmap"] = heatmapJson(map);
    answer.json["heatmap_rows"] = nameOf(map.rowRole);
    answer.json["heatmap_columns"] = nameOf(map.columnRole);
  }
  return answer;
}

const Registration trainCommand([] {
  return Command{"train",
                 Tr::tr("Simulate the training job and say where its time goes."),
                 {"PROJECT"},
                 {{"heatmap", Tr::tr("Add the heatmap of the hottest tier to the JSON.")},
                  {"timeline", Tr::tr("Add what each stage does during a step to the JSON.")},
                  {"scaling", Tr::tr("Also run the job on ever fewer GPUs.")}},
                 runTrain};
});

}  // namespace
}  // namespace weft::cli
