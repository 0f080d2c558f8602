#include "views/results/training/job_results.h"

#include <algorithm>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/schedule_settings.h"
#include "model/core/tr.h"
#include "simengine/study/costs.h"
#include "views/results/headline.h"
#include "views/results/loss_share.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/training/range_results.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

Metrics layoutMetrics(const TrainingResult& training, int gpusInDesign) {
  const Job& job = training.job;
  const QString used = Tr::tr("%1 of %2").arg(formatCount(job.gpus()), formatCount(gpusInDesign));
  return {{"model", Tr::tr("AI model"), job.model.name,
           Tr::tr("%1 parameters").arg(formatLargeCount(job.model.parameters()))},
          field("parameters", Value::number(job.model.parameters())),
          {"layout", Tr::tr("Layout"), layoutText(job), detailText(job)},
          field("tp", Value::count(job.tensor)),
          field("cp", Value::count(job.context)),
          field("pp", Value::count(job.pipeline)),
          field("vpp", Value::count(job.chunks)),
          field("dp", Value::count(job.data)),
          field("ep", Value::count(job.expert)),
          field("zero", Value::count(job.zero)),
          field("batch", Value::count(job.batch)),
          field("micro_batch", Value::count(job.microBatch)),
          field("recompute", nameOf(job.recompute)),
          field("sequence_parallel", Value::yesNo(job.isSequenceParallel)),
          {"gpus_used", Tr::tr("GPUs used"), Value::count(job.gpus()).shownAs(used),
           Tr::tr("each needs %1 of its %2")
               .arg(Value::binarySize(job.memoryPerGpu()).text(),
                    Value::binarySize(training.gpu.memory).text())},
          field("memory_bytes", job.memoryPerGpu()),
          field("fits", Value::yesNo(job.fitsIn(training.gpu)))};
}

Metrics speedMetrics(const TrainingResult& training) {
  const Job& job = training.job;
  const SeedRange& range = training.stepRange;
  // As shares, since the step is shown with too few digits to set these against.
  const auto overStep = [&](Seconds time) { return signedShare(time / training.step - 1); };
  QString stepNote = Tr::tr("95th percentile %1").arg(overStep(training.slowStep));
  if (range.most > range.least) {
    stepNote += Tr::tr("; %1 to %2 over %3 hash seeds")
                    .arg(overStep(range.least), overStep(range.most))
                    .arg(range.seeds);
  }
  const QString work = job.given ? Tr::tr("%1 steps").arg(formatLargeCount(job.steps()))
                                 : Tr::tr("%1 tokens, in batches of %2 × %3")
                                       .arg(formatLargeCount(job.tokens), formatCount(job.batch),
                                            formatCount(job.sequence));
  return {headline::jobTime.metric(jobTimeValue(training), work),
          rangeMetric(training),
          headline::step.metric(stepValue(training), stepNote),
          field("step_p95_s", training.slowStep),
          field("over_seeds.least_s", range.least),
          field("over_seeds.median_s", range.median),
          field("over_seeds.most_s", range.most),
          field("over_seeds.seeds", Value::count(range.seeds)),
          {"tokens_per_s", Tr::tr("Tokens a second"),
           Value::in(Unit::LargeCount, training.tokensPerSecond()),
           Tr::tr("%1 for each GPU").arg(formatNumber(training.tokensPerSecond() / job.gpus())),
           Better::Higher},
          headline::mfu.metric(
              Value::share(training.mfu),
              Tr::tr("GPUs idle for %1 of a step").arg(formatPercent(training.idleShare()))),
          headline::fabricLoss.metric(
              Value::share(training.fabricLoss).shownAs(lossShareText(training.fabricLoss)),
              Tr::tr("what endless NICs and switches would save")),
          field("idle", Value::share(training.idleShare())),
          field("verdict", trainingVerdict(training))};
}

/// A user's own workload does not say how many tokens or FLOPs it has, or how much memory it needs.
void blankWhatNeedsAModel(Metrics& metrics, const Settings& settings) {
  const QStringList unknown{"parameters",
                            "vpp",
                            "zero",
                            "batch",
                            "micro_batch",
                            "recompute",
                            "sequence_parallel",
                            "memory_bytes",
                            "fits",
                            "tokens_per_s",
                            "mfu",
                            "energy_kwh_per_billion_tokens",
                            "job_cost_per_billion_tokens"};
  const QStringList withoutNote{"layout", "gpus_used", "energy_kwh", "job_cost"};
  for (Metric& metric : metrics) {
    if (unknown.contains(metric.key)) metric = field(metric.key, {});
    if (withoutNote.contains(metric.key)) metric.note.clear();
    if (metric.key == "model")
      metric = {"model", Tr::tr(setting::workloadFile.label), settings.get(setting::workloadFile)};
  }
}

QString storageLimitText(const StorageRate& storage) {
  switch (storage.limit) {
    case StorageLimit::Assumed:
      return Tr::tr("assumed: the job reaches no storage node");
    case StorageLimit::Stated:
      return Tr::tr("as set");
    case StorageLimit::Nodes:
      return Tr::tr("limited by the storage nodes");
    case StorageLimit::NodeLinks:
      return Tr::tr("limited by the storage nodes' links");
    case StorageLimit::Uplinks:
      return Tr::tr("limited by the links between switches");
    case StorageLimit::ServerLinks:
      return Tr::tr("limited by the servers' links");
  }
  return {};
}

Metrics jobCostMetrics(const JobCost& cost) {
  const double billions = std::max(cost.billionTokens, 1e-3);  // keeps the price within Money
  Metric energy = headline::jobEnergy.metric(
      cost.energy, Tr::tr("%1 for a billion tokens").arg(formatEnergy(cost.energy / billions)));
  energy.key = "energy_kwh";
  return {energy,
          field("energy_kwh_per_billion_tokens",
                Value::number(inKilowattHours(cost.energy) / cost.billionTokens)),
          headline::jobCost.metric(
              cost.total(), (cost.ofGpuTime ? Tr::tr("%1 for a billion tokens; energy and GPU time")
                                            : Tr::tr("%1 for a billion tokens; energy only"))
                                .arg(formatMoney(cost.total().scaled(1 / billions)))),
          field("job_cost_per_billion_tokens",
                Value::number(cost.total().amount() / cost.billionTokens))};
}

}  // namespace

Metrics jobMetrics(const Evaluation& evaluation, const Settings& settings) {
  const TrainingResult& training = *evaluation.training();
  Metrics all = layoutMetrics(training, evaluation.inventory->counts.gpus);
  for (const Metrics& more : {speedMetrics(training), rangeFields(training),
                              jobCostMetrics(jobCost(evaluation, settings))})
    all.insert(all.end(), more.begin(), more.end());
  if (training.job.given) blankWhatNeedsAModel(all, settings);
  return all;
}

Metrics runMetrics(const TrainingResult& training) {
  const WholeRun& run = training.run;
  return {{"run.training_s", Tr::tr("Training"), run.training,
           Tr::tr("%1 steps").arg(formatLargeCount(training.job.steps()))},
          {"run.checkpoint_stalls_s", Tr::tr("Checkpoint stalls"), run.checkpointStalls,
           Tr::tr("%1 every %2, written in %3")
               .arg(formatBytes(run.checkpointSize), formatDuration(run.interval),
                    formatDuration(run.checkpointWrite))},
          {"storage.write_gbs", Tr::tr("Storage writes"), training.storageWrite.rate,
           storageLimitText(training.storageWrite)},
          field("storage.write_limit", nameOf(training.storageWrite.limit)),
          field("storage.read_gbs", training.storageRead.rate),
          field("storage.read_limit", nameOf(training.storageRead.limit)),
          field("checkpoint.bytes", run.checkpointSize),
          field("checkpoint.write_s", run.checkpointWrite),
          field("checkpoint.interval_s", run.interval),
          field("checkpoint.best_interval_s", run.bestInterval),
          {"run.checkpoint_traffic_s",
           run.checkpointTraffic > Seconds() ? Tr::tr("Checkpoint traffic") : QString(),
           run.checkpointTraffic, Tr::tr("it shares the training queues")},
          {"run.lost_work_s", Tr::tr("Lost work"), run.lostWork,
           Tr::tr("the best checkpoint interval is %1").arg(formatDuration(run.bestInterval))},
          {"run.restarts_s", Tr::tr("Restarts"), run.restarts,
           Tr::tr("%1 failures expected").arg(formatNumber(run.failures))},
          field("failures", Value::number(run.failures))};
}

Table axisTable(const TrainingResult& training) {
  Table table{.columns = {{Tr::tr("Traffic"), "axis"},
                          {Tr::tr("Collective"), "op"},
                          {Tr::tr("Size"), "bytes"},
                          {Tr::tr("GPUs"), "ranks"},
                          {Tr::tr("In a step"), "per_step"},
                          {Tr::tr("Time of one"), "time_s"},
                          {Tr::tr("On the fabric"), "on_fabric"}},
              .key = "axes"};
  for (const AxisResult& axis : training.axes) {
    table.add({Value::term(axis.axis, axisTitle), Value::term(axis.traffic.op, opTitle),
               axis.traffic.size, Value::count(axis.traffic.ranks),
               Value::number(axis.traffic.timesPerStep), axis.time.total(),
               Value::yesNo(axis.crossesFabric)});
  }
  return table;
}

Table tenantTable(const TrainingResult& training) {
  Table table{.columns = {{Tr::tr("Job"), "name"},
                          {Tr::tr("GPUs"), "gpus"},
                          {Tr::tr("Slower for sharing the fabric"), "slowdown"}},
              .key = "jobs"};
  for (const Tenant& tenant : training.tenants) {
    table.add({tenantTitle(tenant), Value::count(countOf(tenant.gpus)),
               tenant.job ? Value::share(tenant.slowdown) : Value()});
  }
  return training.tenants.size() > 1 ? table : table.forPrograms();
}

Table localityTable(const TrainingResult& training) {
  Table table{
      .columns = {{Tr::tr("A job stays within"), "within"}, {Tr::tr("GPUs, at most"), "gpus"}},
      .key = "local_job_sizes"};
  for (const auto& [scope, gpus] : training.localities)
    table.add({scopeTitle(scope), Value::count(gpus)});
  return table;
}

Table hottestLinkTable(const Evaluation& evaluation) {
  constexpr int shown = 5;
  const Fabric& fabric = evaluation.inventory->fabric;
  const LinkLoads& loads = evaluation.training()->loads;
  Table table{.columns = {{Tr::tr("Hottest links"), "lower"},
                          {{}, "upper"},
                          {Tr::tr("Busy"), "utilisation"},
                          {Tr::tr("Flows"), "flows"}},
              .key = "hottest_links"};
  for (const int link : hottestLinks(fabric, loads, shown)) {
    table.add({fabric.deviceName(fabric.links[link].lower.device),
               fabric.deviceName(fabric.links[link].upper.device),
               Value::share(loads.utilisation(link)), Value::number(loads.mostFlows(link))},
              link);
  }
  return table;
}

}  // namespace weft
