#include "views/results/serving/serving_metrics.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "views/results/headline.h"
#include "views/results/serving/serving_results.h"
#include "views/results/traffic/traffic_names.h"
#include "views/results/training/training_results.h"

namespace weft {
namespace {

QString roundedCount(double count) {
  return formatCount(std::llround(count));
}

QString latencyTargetText(const LatencyTarget& target) {
  return Tr::tr("%1 to the first token and %2 between tokens (%3)")
      .arg(formatDuration(target.ttft), formatDuration(target.tpot),
           choiceTitle(nameOf(target.percentile)).toLower());
}

QString lengthOriginText(const LengthOrigin& origin) {
  switch (origin.kind) {
    case LengthOrigin::Kind::Settings:
      return Tr::tr("as set");
    case LengthOrigin::Kind::Profile:
      return Tr::tr("%1 profile, an assumption").arg(choiceTitle(origin.name));
    case LengthOrigin::Kind::File:
      return Tr::tr("from %1").arg(origin.name);
  }
  return {};
}

QString costBasisText(const RunningCost& cost) {
  switch (cost.basis) {
    case CostBasis::GpuHours:
      return Tr::tr("GPU-hours and energy");
    case CostBasis::ServersAndFabric:
      return Tr::tr("servers and fabric over %1 years, and energy").arg(cost.years);
    case CostBasis::FabricAlone:
      return Tr::tr("the fabric over %1 years, and energy; the servers have no price")
          .arg(cost.years);
  }
  return {};
}

QString servingAxisTitle(ServingAxis axis) {
  switch (axis) {
    case ServingAxis::Tensor:
      return axisTitle(ParallelAxis::Tensor);
    case ServingAxis::Expert:
      return axisTitle(ParallelAxis::Expert);
    case ServingAxis::Pipeline:
      return axisTitle(ParallelAxis::Pipeline);
    case ServingAxis::KvTransfer:
      return Tr::tr("KV transfer");
  }
  return {};
}

Metric latencyMetric(const QString& key, const QString& title, const Latency& latency) {
  return {key, title, latency.median,
          Tr::tr("median; 95th percentile %1, 99th %2")
              .arg(formatDuration(latency.p95), formatDuration(latency.p99)),
          Better::Lower};
}

Metric demandMetric(const ServingResult& serving) {
  const Demand& demand = serving.demand;
  QStringList notes{Tr::tr("%1 tokens in and %2 out on average (%3)")
                        .arg(roundedCount(demand.mix.meanPrompt()),
                             roundedCount(demand.mix.meanAnswer()),
                             lengthOriginText(demand.mix.origin))};
  if (!demand.isStated()) notes.prepend(Tr::tr("none is set, so this is the ceiling"));
  if (const auto& arrivals = demand.arrivals) {
    if (arrivals->burst > 1)
      notes << Tr::tr("%1 times as many for %2 in every %3")
                   .arg(formatNumber(arrivals->burst), formatDuration(arrivals->burstLength),
                        formatDuration(arrivals->period));
    notes << (serving.atDemand.isOverloaded
                  ? Tr::tr("the queue grows without end, and times are those after %1")
                        .arg(formatDuration(overloadHorizon))
                  : Tr::tr("in flight on average: %1").arg(formatNumber(serving.atDemand.users)));
  }
  return {.title = Tr::tr("Demand"), .value = demandText(serving), .note = notes.join("; ")};
}

Seconds timePerPrompt(const AxisTimes& axis, const ServingResult& serving) {
  return axis.at(serving.demand.mix.meanPrompt()) * axis.perPass;
}

/// The share of its throughput that the demand takes.
Metric gateMetric(Limit kind, const ServingResult& serving) {
  const NorthSouth& path = serving.service.path;
  const QString title =
      kind == Limit::Interconnect ? Tr::tr("Front-end network") : limitTitle(kind);
  const Gate* gate = path.find(kind);
  if (gate == nullptr)
    return {.title = title, .note = Tr::tr("not in the design, so it sets no limit")};
  const double requests = serving.atDemand.tokensPerSecond / serving.demand.mix.meanAnswer();
  QStringList notes{Tr::tr("of %1, adding %2")
                        .arg(formatBitRate(gate->throughput), formatDuration(gate->latency * 2))};
  if (gate->sessions)
    notes << Tr::tr("%1 of %2 sessions")
                 .arg(roundedCount(serving.atDemand.users), roundedCount(*gate->sessions));
  return {.title = title,
          .value = Value::share(requests / path.requestsPerSecond(*gate)),
          .note = notes.join("; ")};
}

Value changeFromSharing(double now, double before) {
  const double change = before > 0 ? now / before - 1 : 0;
  return Value::share(change).shownAs(signedShare(change));
}

}  // namespace

Metrics servingMetrics(const ServingResult& serving, const RunningCost& cost) {
  const LoadPoint& point = serving.atDemand;
  Metrics metrics{field("verdict", servingVerdict(serving)),
                  field("limit", limitValue(serving)),
                  field("meets_target", Value::yesNo(serving.meetsDemand())),
                  field("overloaded", Value::yesNo(point.isOverloaded)),
                  field("prompt_tokens", Value::number(serving.demand.mix.meanPrompt())),
                  field("output_tokens", Value::number(serving.demand.mix.meanAnswer())),
                  headline::ceiling.metric(
                      Value::count(serving.ceiling),
                      Tr::tr("users within %1").arg(latencyTargetText(serving.service.target)))};
  if (serving.mostArrivals)
    metrics.push_back(
        {"most_requests_per_s", Tr::tr("Highest rate"), Value::number(*serving.mostArrivals),
         Tr::tr("requests a second within the target, with such bursts"), Better::Higher});
  metrics.insert(metrics.end(),
                 {demandMetric(serving),
                  latencyMetric("ttft_s", headline::ttft.title(), point.ttft),
                  latencyMetric("tpot_p50_s", headline::tpot.title(), point.tpot),
                  latencyMetric("itl_p50_s", Tr::tr("Gap between tokens (ITL)"), point.itl),
                  headline::tokenRate.metric(
                      Value::in(Unit::LargeCount, point.tokensPerSecond),
                      Tr::tr("of answers; %1 for each GPU")
                          .arg(formatNumber(point.tokensPerSecond / countOf(serving.plan.gpus)))),
                  {"kv_cache_use", Tr::tr("KV cache in use"), Value::share(point.cacheUse),
                   Tr::tr("requests running: %1; preemptions for each 100: %2")
                       .arg(formatNumber(point.running), formatNumber(point.preemptions * 100))},
                  headline::tokenCost.metric(
                      Value::in(Unit::UnitPrice, cost.perMillionTokens(point), cost.currency),
                      Tr::tr("of answers, with their prompts; %1").arg(costBasisText(cost))),
                  {.title = headline::tokenEnergy.title(),
                   .value = cost.energyPerMillion(point),
                   .note = Tr::tr("at an IT load of %1, with servers at their maximum draw")
                               .arg(formatPower(cost.power)),
                   .better = Better::Lower},
                  serving.gpusNeeded ? headline::gpusNeeded.metric(
                                           Value::count(*serving.gpusNeeded),
                                           Tr::tr("for this demand, in replicas like these"))
                                     : field(headline::gpusNeeded.spec().key, {})});
  return metrics;
}

Metrics deploymentMetrics(const ServingResult& serving) {
  const Deployment& plan = serving.plan;
  QStringList pools{Tr::tr("%1 in %2, each %3, on %4 GPUs in all")
                        .arg(plan.model.name, choiceTitle(nameOf(plan.precision)), layoutText(plan),
                             formatCount(countOf(plan.gpus)))};
  if (plan.prefillReplicas > 0)
    pools << Tr::tr("on prefill: %1").arg(formatCount(plan.prefillReplicas));
  Metrics metrics{field("gpus_used", Value::count(countOf(plan.gpus))),
                  field("prefill_replicas", Value::count(plan.prefillReplicas)),
                  field("tp", Value::count(plan.tensor)),
                  field("pp", Value::count(plan.pipeline)),
                  field("ep", Value::count(plan.expert)),
                  field("fits", Value::yesNo(serving.service.fits)),
                  {"replicas", Tr::tr("Replicas"), Value::count(plan.replicas), pools.join("; ")},
                  {"kv_cache_tokens", Tr::tr("KV cache"),
                   Value::in(Unit::LargeCount, std::max(0.0, std::floor(plan.cacheTokens()))),
                   Tr::tr("tokens on a replica; a GPU has %1 for it beside %2 of weights")
                       .arg(Value::binarySize(std::max(Bytes(), plan.cacheMemory())).text(),
                            Value::binarySize(plan.weights()).text())}};
  for (const AxisTimes& axis : serving.service.cell.cost.axes()) {
    metrics.push_back(
        {.title = servingAxisTitle(axis.axis),
         .value = timePerPrompt(axis, serving),
         .note = axis.crossesFabric
                     ? Tr::tr("for a mean prompt, across servers; busiest: %1")
                           .arg(axis.busiest ? resourceName(*axis.busiest) : Value().text())
                     : Tr::tr("for a mean prompt, on scale-up links")});
  }
  for (const Limit kind : {Limit::Firewall, Limit::LoadBalancer, Limit::Interconnect})
    metrics.push_back(gateMetric(kind, serving));
  return metrics;
}

Table servingAxesTable(const ServingResult& serving) {
  Table table{.columns = {Column::field("axis"), Column::field("on_fabric"),
                          Column::field("busiest"), Column::field("per_prompt_s")},
              .key = "axes"};
  for (const AxisTimes& axis : serving.service.cell.cost.axes())
    table.add({nameOf(axis.axis), Value::yesNo(axis.crossesFabric), nameOf(axis.wire),
               timePerPrompt(axis, serving)});
  return table;
}

Metrics sharingMetrics(const Evaluation& evaluation) {
  const ServingResult& serving = *evaluation.serving();
  if (!serving.sharing || evaluation.training() == nullptr) return {};
  const Sharing& sharing = *serving.sharing;
  const Seconds completion = evaluation.training()->completion;
  return {
      field("sharing.jct_s", completion),
      field("sharing.jct_alone_s", sharing.completionAlone),
      field("sharing.jct_undisturbed_s", sharing.completionUndisturbed),
      field("sharing.ceiling_alone", Value::count(sharing.ceilingAlone)),
      field("sharing.ceiling_undisturbed", Value::count(sharing.ceilingUndisturbed)),
      field("sharing.tokens_per_s_undisturbed", Value::number(sharing.tokensUndisturbed)),
      {.title = headline::jobTime.title(),
       .value = changeFromSharing(completion.value(), sharing.completionAlone.value()),
       .note = Tr::tr("%1, against %2 with the whole cluster. Serving's traffic alone: %3.")
                   .arg(formatDuration(completion), formatDuration(sharing.completionAlone),
                        changeFromSharing(completion.value(), sharing.completionUndisturbed.value())
                            .text())},
      {.title = headline::ceiling.title(),
       .value = changeFromSharing(serving.ceiling, sharing.ceilingAlone),
       .note = Tr::tr("%1, against %2 with the whole cluster. Training's traffic alone: %3.")
                   .arg(formatCount(serving.ceiling), formatCount(sharing.ceilingAlone),
                        changeFromSharing(serving.ceiling, sharing.ceilingUndisturbed).text())},
      {.title = headline::tokenRate.title(),
       .value = changeFromSharing(serving.atDemand.tokensPerSecond, sharing.tokensUndisturbed),
       .note = Tr::tr("under the same load, from training's traffic alone")}};
}

}  // namespace weft
