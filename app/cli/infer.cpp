#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/project_edit.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/results/serving/serving_curves.h"

namespace weft::cli {
namespace {

QJsonObject readingsJson(const Readings& readings) {
  QJsonObject json;
  for (const auto& [reading, value] : readings) json[nameOf(reading)] = value;
  return json;
}

QJsonObject pointJson(const LoadPoint& point, const RunningCost& cost) {
  QJsonObject json = readingsJson(readingsOf(point));
  json["ttft_s"] = point.firstToken.median.value();
  json["itl_p50_s"] = point.gaps.median.value();
  json["itl_p95_s"] = point.gaps.p95.value();
  json["itl_p99_s"] = point.gaps.p99.value();
  json["running"] = point.running;
  json["refused"] = point.refused;
  json["preemptions_per_request"] = point.preemptions;
  json["cost_per_million_tokens"] = cost.perMillionTokens(point);
  json["energy_kwh_per_million_tokens"] = inKilowattHours(cost.energyPerMillion(point));
  json["meets_target"] = point.meetsTarget();
  return json;
}

void addDeploymentJson(QJsonObject& json, const ServingResult& serving) {
  const Deployment& plan = serving.plan;
  json["gpus_used"] = countOf(plan.gpus);
  json["replicas"] = plan.replicas;
  json["prefill_replicas"] = plan.prefillReplicas;
  json["tp"] = plan.tensor;
  json["pp"] = plan.pipeline;
  json["ep"] = plan.expert;
  json["fits"] = serving.service.fits;
  json["kv_cache_tokens"] = std::max(0.0, std::floor(plan.cacheTokens()));
  json["prompt_tokens"] = serving.demand.mix.meanPrompt();
  json["output_tokens"] = serving.demand.mix.meanAnswer();
  QJsonArray axes;
  for (const AxisTimes& axis : serving.service.cell.cost.axes()) {
    axes << QJsonObject{
        {"axis", nameOf(axis.axis)},
        {"on_fabric", axis.crossesFabric},
        {"busiest", nameOf(axis.wire)},
        {"per_prompt_s", axis.at(serving.demand.mix.meanPrompt()).value() * axis.perPass}};
  }
  json["axes"] = axes;
}

QJsonObject servingJson(const Evaluation& evaluation, const RunningCost& cost,
                        const Overlay& overlay) {
  const ServingResult& serving = *evaluation.serving();
  QJsonObject json = pointJson(serving.atDemand, cost);
  addDeploymentJson(json, serving);
  json["concurrency_ceiling"] = serving.ceiling;
  json["limit"] = nameOf(serving.limit);
  json["meets_target"] = serving.meetsDemand();
  json["overloaded"] = serving.atDemand.isOverloaded;
  json["gpus_needed"] = serving.gpusNeeded ? QJsonValue(*serving.gpusNeeded) : QJsonValue();
  json["verdict"] = servingVerdict(serving);
  if (serving.mostArrivals) json["most_requests_per_s"] = *serving.mostArrivals;
  QJsonObject sensitivities;
  for (const auto& [limit, strain] : serving.sensitivities) sensitivities[nameOf(limit)] = strain;
  json["latency_over_target_with_twice"] = sensitivities;
  QJsonArray curve;
  for (const LoadPoint& point : serving.curve) curve << pointJson(point, cost);
  json["curve"] = curve;
  QJsonArray measured;
  for (const OverlaidPoint& point : overlay.points)
    measured << QJsonObject{{"run", point.run},
                            {"measured", readingsJson(point.measured)},
                            {"predicted", readingsJson(point.predicted)}};
  json["measured"] = measured;
  if (const auto& sharing = serving.sharing) {
    json["sharing"] = QJsonObject{{"jct_s", evaluation.training()->completion.value()},
                                  {"jct_alone_s", sharing->completionAlone.value()},
                                  {"jct_undisturbed_s", sharing->completionUndisturbed.value()},
                                  {"ceiling_alone", sharing->ceilingAlone},
                                  {"ceiling_undisturbed", sharing->ceilingUndisturbed},
                                  {"tokens_per_s_undisturbed", sharing->tokensUndisturbed}};
  }
  return json;
}

QString figuresText(const std::vector<JobFigure>& figures) {
  Table table("lll");
  for (const JobFigure& figure : figures) table.add({figure.title, figure.value, figure.note});
  return figures.empty() ? QString() : '\n' + table.text();
}

QString rowsText(const QString& alignments, const QList<QStringList>& rows) {
  Table table(alignments);
  for (const QStringList& row : rows) table.add(row);
  return rows.size() < 2 ? QString() : '\n' + table.text();
}

Answer runInfer(const Invocation& call) {
  std::vector<MeasuredServing> runs;
  for (const QString& path : call.values("measured")) runs.push_back(readMeasuredServing(path));
  const auto addRuns = [&](Scenario& scenario) {
    if (call.has("forget-measured")) clearMeasurements(scenario.attachments);
    for (const MeasuredServing& run : runs) storeMeasurement(scenario.attachments, run);
  };
  Scenario scenario = call.scenario();
  addRuns(scenario);
  if (workloadOf(scenario.settings) != Workload::Both)
    scenario.settings.set(setting::workload, nameOf(Workload::Serving));
  const Evaluation evaluation = evaluate(scenario);
  const Findings& findings = evaluation.simulation->findings;
  if (evaluation.serving() == nullptr) {
    const Findings sorted = mergedBySeverity(findings, {});
    throw InputError(sorted.empty() ? Tr::tr("The design has no servers.")
                                    : sorted.front().message());
  }
  if (call.has("keep")) editProject(call, addRuns);
  const ServingResult& serving = *evaluation.serving();
  const RunningCost cost = runningCost(evaluation, scenario.settings);
  const Overlay overlay = overlayOf(serving, scenario);
  for (const Finding& finding : findings) printError(finding.message());
  for (const QString& remark : overlay.remarks) printError(remark);
  return {servingJson(evaluation, cost, overlay),
          servingVerdict(serving) + '\n' +
              figuresText(servingFigures(evaluation, scenario.settings)) +
              figuresText(deploymentFigures(serving)) + figuresText(sharingFigures(evaluation)) +
              rowsText("rrrrrrrrl", curveTable(serving, cost)) +
              rowsText("llrrrr", overlayTable(overlay))};
}

const Registration inferCommand([] {
  return Command{
      "infer",
      Tr::tr("Simulate serving, and find the concurrency ceiling and what sets it."),
      {"PROJECT"},
      {{"measured", Tr::tr("Overlay vLLM's benchmark JSON, or a CSV of vLLM or DCGM metrics."),
        "FILE"},
       {"forget-measured", Tr::tr("Leave out the measured runs that the project has.")},
       {"keep", Tr::tr("Store those two changes in the project.")}},
      runInfer};
});

}  // namespace
}  // namespace weft::cli
