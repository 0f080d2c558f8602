#include "views/results/training/training_results.h"

#include "model/core/format.h"
#include "model/core/tr.h"

namespace weft {

JobCost jobCost(const Evaluation& evaluation, const Settings& settings) {
  const TrainingResult& training = *evaluation.training();
  JobCost cost{.energy = *evaluation.jobEnergy(), .billionTokens = training.job.tokens / 1e9};
  cost.ofEnergy = energyCost(cost.energy, settings);
  if (const auto price = settings.find(setting::gpuHourPrice)) {
    constexpr double mostAmount = 1e15;  // leaves room in Money for the sum
    const double gpuHours = training.job.gpus() * training.completion.value() / 3600;
    cost.ofGpuTime =
        Money::fromAmount(std::min(gpuHours * *price, mostAmount), cost.ofEnergy.currency());
  }
  return cost;
}

std::vector<JobFigure> jobFigures(const Evaluation& evaluation, const Settings& settings) {
  const TrainingResult& training = *evaluation.training();
  const Job& job = training.job;
  const JobCost cost = jobCost(evaluation, settings);
  const SeedRange& range = training.stepRange;
  QString stepNote = Tr::tr("95th percentile %1").arg(formatDuration(training.slowStep));
  if (range.most > range.least) {
    stepNote += Tr::tr("; %1 to %2 over %3 hash seeds")
                    .arg(formatDuration(range.least), formatDuration(range.most))
                    .arg(range.seeds);
  }
  const double billions = std::max(cost.billionTokens, 1e-3);
  const QString costEach = formatMoney(cost.total().scaled(1 / billions));
  return {
      {Tr::tr("Model"), job.model.name,
       Tr::tr("%1 parameters").arg(formatLargeCount(job.model.parameters()))},
      {Tr::tr("Layout"), job.layoutText(), job.detailText()},
      {Tr::tr("GPUs used"),
       Tr::tr("%1 of %2")
           .arg(formatCount(job.gpus()), formatCount(evaluation.inventory->counts.gpus)),
       Tr::tr("each needs %1 of its %2")
           .arg(formatBytes(job.memoryPerGpu()), formatBytes(training.gpu.memory))},
      {Tr::tr("Job completion time"), formatDuration(training.completion),
       Tr::tr("%1 tokens, in batches of %2 × %3")
           .arg(formatLargeCount(job.tokens), formatCount(job.batch), formatCount(job.sequence))},
      {Tr::tr("Step"), formatDuration(training.step), stepNote},
      {Tr::tr("Tokens a second"), formatLargeCount(training.tokensPerSecond()),
       Tr::tr("%1 for each GPU").arg(formatNumber(training.tokensPerSecond() / job.gpus()))},
      {Tr::tr("MFU"), formatPercent(training.mfu),
       Tr::tr("GPUs idle for %1 of a step").arg(formatPercent(training.idleShare()))},
      {Tr::tr("Energy"), formatEnergy(cost.energy),
       Tr::tr("%1 for a billion tokens").arg(formatEnergy(cost.energy / billions))},
      {Tr::tr("Cost"), formatMoney(cost.total()),
       (cost.ofGpuTime ? Tr::tr("%1 for a billion tokens; energy and GPU time")
                       : Tr::tr("%1 for a billion tokens; energy only"))
           .arg(costEach)}};
}

std::vector<JobFigure> runFigures(const TrainingResult& training) {
  const WholeRun& run = training.run;
  std::vector<JobFigure> figures{
      {Tr::tr("Training"), formatDuration(run.training),
       Tr::tr("%1 steps").arg(formatLargeCount(training.job.steps()))},
      {Tr::tr("Checkpoint stalls"), formatDuration(run.checkpointStalls),
       Tr::tr("%1 every %2, written in %3")
           .arg(formatBytes(run.checkpointSize), formatDuration(run.interval),
                formatDuration(run.checkpointWrite))},
      {Tr::tr("Lost work"), formatDuration(run.lostWork),
       Tr::tr("the best checkpoint interval is %1").arg(formatDuration(run.bestInterval))},
      {Tr::tr("Restarts"), formatDuration(run.restarts),
       Tr::tr("%1 failures expected").arg(formatNumber(run.failures))}};
  if (run.checkpointTraffic > Seconds()) {
    figures.insert(figures.begin() + 2,
                   {Tr::tr("Checkpoint traffic"), formatDuration(run.checkpointTraffic),
                    Tr::tr("it shares the training queues")});
  }
  return figures;
}

std::vector<JobFigure> trafficFigures(const TrainingResult& training) {
  std::vector<JobFigure> figures;
  figures.reserve(training.axes.size());
  for (const AxisResult& axis : training.axes) {
    figures.push_back(
        {axisTitle(axis.axis), formatDuration(axis.time.total()),
         (axis.crossesFabric ? Tr::tr("%1 of %2 among %3 GPUs, %4 a step, on the fabric")
                             : Tr::tr("%1 of %2 among %3 GPUs, %4 a step, off the fabric"))
             .arg(opTitle(axis.traffic.op).toLower(), formatBytes(axis.traffic.size),
                  formatCount(axis.traffic.ranks), formatNumber(axis.traffic.timesPerStep))});
  }
  for (const Tenant& tenant : training.tenants) {
    if (training.tenants.size() == 1 || !tenant.job) continue;
    figures.push_back(
        {tenant.name, Tr::tr("%1 slower").arg(formatPercent(tenant.slowdown)),
         Tr::tr("on %1 GPUs, for sharing the fabric").arg(formatCount(countOf(tenant.gpus)))});
  }
  for (const Locality& locality : training.localities) {
    figures.push_back({Tr::tr("Job size"), Tr::tr("%1 GPUs").arg(formatCount(locality.gpus)),
                       Tr::tr("is the most that stays within %1").arg(locality.title)});
  }
  return figures;
}

}  // namespace weft
