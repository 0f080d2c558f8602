#include "views/results/serving/serving_metrics.h"

#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/choice_titles.h"
#include "model/core/tr.h"
#include "views/results/headline.h"
#include "views/results/serving/serving_ranges.h"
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

Metric latencyMetric(const QString& key, const QString& title, const Latency& latency) {
  return {key, title, latency.median,
          Tr::tr("median; 95th percentile %1, 99th %2")
              .arg(formatDuration(latency.p95), formatDuration(latency.p99)),
          Better::Lower};
}

Metric benchmarkMetric(const ServingResult& serving) {
  const Seconds mean = serving.atDemand.benchmarkTtft;
  if (serving.demand.arrivals) return field("ttft_mean_s", mean);
  return {"ttft_mean_s", Tr::tr("First token in a benchmark"), mean,
          Tr::tr("mean, if all users start at once and send %1 requests each")
              .arg(serving.service.requestsPerUser),
          Better::Lower};
}

Metric demandMetric(const ServingResult& serving) {
  const Demand& demand = serving.demand;
  QStringList notes{Tr::tr("%1 tokens in and %2 out on average (%3)")
                        .arg(roundedCount(demand.mix.meanPrompt()),
                             roundedCount(demand.mix.meanAnswer()),
                             lengthOriginText(demand.mix.origin))};
  if (!demand.isStated()) notes.prepend(Tr::tr("the figures below are at the ceiling"));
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

Metric poolMetric(const Deployment& plan, const Pool& pool) {
  const bool isPrefill = pool.role == PoolRole::Prefill;
  return {isPrefill ? "prefill_gpus" : "decode_gpus",
          isPrefill ? Tr::tr("Prefill pool") : Tr::tr("Decode pool"), Value::count(pool.gpuCount()),
          Tr::tr("GPUs, in replicas of %1; a GPU holds %2 of weights")
              .arg(layoutText(pool), Value::binarySize(plan.weights(pool)).text())};
}

Metric axisMetric(const AxisWait& wait, bool hasPools) {
  const AxisTimes& axis = wait.axis;
  const bool isOfPrompt = wait.toFirstToken > Seconds();
  QStringList notes{isOfPrompt ? Tr::tr("for a mean prompt") : Tr::tr("for each token")};
  if (isOfPrompt && wait.perToken > Seconds())
    notes << Tr::tr("%1 for each token").arg(formatDuration(wait.perToken));
  notes << (axis.crossesFabric
                ? Tr::tr("across servers; busiest: %1")
                      .arg(axis.busiest ? resourceName(*axis.busiest) : Value().text())
                : Tr::tr("on scale-up links"));
  return {.title = servingAxisTitle(axis, hasPools),
          .value = isOfPrompt ? wait.toFirstToken : wait.perToken,
          .note = notes.join("; ")};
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
                  benchmarkMetric(serving),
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
  for (Metric& metric : servingRangeMetrics(serving)) metrics.push_back(std::move(metric));
  return metrics;
}

Metrics deploymentMetrics(const ServingResult& serving) {
  const Deployment& plan = serving.plan;
  const Pool& decode = plan.decode;
  QStringList notes{Tr::tr("%1 in %2, each %3, on %4 GPUs in all")
                        .arg(plan.model.name, choiceTitle(nameOf(plan.weightPrecision)),
                             layoutText(decode), formatCount(countOf(plan.gpus)))};
  if (plan.hasPools())
    notes = {Tr::tr("%1 in %2, on %3 GPUs in all")
                 .arg(plan.model.name, choiceTitle(nameOf(plan.weightPrecision)),
                      formatCount(countOf(plan.gpus)))};
  notes << choiceTitle(nameOf(plan.engine));
  if (plan.draftTokens > 0)
    notes << Tr::tr("%1 tokens a step with drafts").arg(formatNumber(plan.tokensPerStep()));
  Metrics metrics{
      field("gpus_used", Value::count(countOf(plan.gpus))),
      field("prefill_replicas", Value::count(plan.prefill.replicas())),
      field("tp", Value::count(decode.tensor)),
      field("pp", Value::count(decode.pipeline)),
      field("ep", Value::count(decode.expert)),
      field("engine", nameOf(plan.engine)),
      field("weight_precision", nameOf(plan.weightPrecision)),
      field("kv_precision", nameOf(plan.cachePrecision)),
      field("fits", Value::yesNo(serving.service.fits)),
      {"replicas", Tr::tr("Replicas"), Value::count(plan.replicas()), notes.join("; ")}};
  if (plan.hasPools())
    metrics.insert(metrics.end(), {poolMetric(plan, plan.prefill), poolMetric(plan, decode),
                                   field("prefill_tp", Value::count(plan.prefill.tensor)),
                                   field("prefill_pp", Value::count(plan.prefill.pipeline)),
                                   field("prefill_ep", Value::count(plan.prefill.expert))});
  metrics.push_back(
      {"kv_cache_tokens", Tr::tr("KV cache"),
       Value::in(Unit::LargeCount, std::max(0.0, std::floor(plan.cacheTokens(decode)))),
       Tr::tr("tokens in %3 on a replica; a GPU has %1 for it beside %2 of weights")
           .arg(Value::binarySize(std::max(Bytes(), plan.cacheMemory(decode))).text(),
                Value::binarySize(plan.weights(decode)).text(),
                choiceTitle(nameOf(plan.cachePrecision)))});
  for (const AxisWait& wait : axisWaits(plan, serving.service, serving.atDemand))
    metrics.push_back(axisMetric(wait, plan.hasPools()));
  for (const Limit kind : {Limit::Firewall, Limit::LoadBalancer, Limit::Interconnect})
    metrics.push_back(gateMetric(kind, serving));
  return metrics;
}

Table servingAxesTable(const ServingResult& serving) {
  Table table{.columns = {Column::field("axis"), Column::field("on_fabric"),
                          Column::field("busiest"), Column::field("per_prompt_s"),
                          Column::field("pool"), Column::field("per_token_s")},
              .key = "axes"};
  for (const AxisWait& wait : axisWaits(serving.plan, serving.service, serving.atDemand)) {
    const AxisTimes& axis = wait.axis;
    table.add({nameOf(axis.axis), Value::yesNo(axis.crossesFabric), nameOf(axis.wire),
               timePerPrompt(axis, serving), nameOf(axis.pool), wait.perToken});
  }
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
