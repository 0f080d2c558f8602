#include "simengine/study/serving_checks.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/core/tr.h"
#include "model/design/workloads.h"
#include "views/results/serving/serving_results.h"

namespace weft {
namespace {

constexpr FindingKind servingMemoryFull{
    "serving-out-of-memory", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The served model does not fit in GPU memory"),
    QT_TRANSLATE_NOOP("Weft",
                      "With %1, a GPU holds %2 of weights in %3. The figures are as if one request "
                      "at a time fitted.")};
constexpr FindingKind requestsCut{
    "request-too-long", Severity::Warning,
    QT_TRANSLATE_NOOP("Weft", "The longest requests do not fit in the KV cache"),
    QT_TRANSLATE_NOOP("Weft", "They have up to %1 tokens, and were cut to %2.")};
constexpr FindingKind demandMissed{"latency-target", Severity::Warning,
                                   QT_TRANSLATE_NOOP("Weft", "Serving misses its latency target"),
                                   "%1", QT_TRANSLATE_NOOP("Weft", "Add the GPUs")};
constexpr FindingKind noGateways{
    "no-gateway", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Serving lacks a firewall or a load balancer"),
    QT_TRANSLATE_NOOP("Weft", "Their limits, latency, price and power are not counted."),
    QT_TRANSLATE_NOOP("Weft", "Add a pair of each")};
constexpr FindingKind idleServingGpus{
    "idle-serving-gpus", Severity::Note,
    QT_TRANSLATE_NOOP("Weft", "Serving uses %1 of its %2 GPUs"),
    QT_TRANSLATE_NOOP("Weft", "Replicas of %3 do not fill them.")};

/// Empty where more GPUs would not help, or the design does not follow its requirements.
std::function<void(Scenario&)> growthFor(const ServingResult& serving, const Scenario& scenario) {
  const Deployment& plan = serving.plan;
  const qint64 needed = serving.gpusNeeded.value_or(0);
  if (needed <= countOf(plan.gpus) || needed > limit::gpus / 2) return {};
  const bool hasShare = workloadOf(scenario.settings) == Workload::Both ||
                        scenario.settings.isSet(setting::servingGpus);
  if (!hasShare && !scenario.design.isSized) return {};
  std::vector<Assignment> change{
      {hasShare ? setting::servingGpus.key : setting::gpus.key, QString::number(needed)}};
  if (plan.prefillReplicas > 0) {
    const ServingCell& cell = serving.service.cell;
    change.push_back({setting::prefillReplicas.key,
                      QString::number(needed / plan.gpusPerReplica() * cell.prefillLanes /
                                      (cell.prefillLanes + cell.decodeLanes))});
  }
  return [change](Scenario& edited) { applySettings(edited, change); };
}

void addGatewayPairs(Scenario& scenario) {
  std::vector<Assignment> change;
  for (const Setting<int>* count : {&setting::firewalls, &setting::loadBalancers}) {
    if (scenario.settings.get(*count) == 0) change.push_back({count->key, "2"});
  }
  applySettings(scenario, change);
}

}  // namespace

Findings checkServing(const ServingResult& serving, const Scenario& scenario) {
  const Deployment& plan = serving.plan;
  const Service& service = serving.service;
  Findings findings;
  if (!service.fits) {
    findings.push_back(
        {&servingMemoryFull,
         {},
         {plan.layoutText(), formatBytes(plan.weights()), formatBytes(plan.memory())}});
  } else if (!serving.meetsDemand()) {
    findings.push_back(
        {&demandMissed, {}, {servingVerdict(serving)}, growthFor(serving, scenario)});
  }
  if (const int longest = serving.demand.mix.longest();
      service.fits && longest > service.cell.cacheTokens)
    findings.push_back(
        {&requestsCut,
         {},
         {formatCount(longest), formatCount(static_cast<qint64>(service.cell.cacheTokens))}});
  if (service.path.find(Limit::Firewall) == nullptr ||
      service.path.find(Limit::LoadBalancer) == nullptr)
    findings.push_back({&noGateways, {}, {}, scenario.design.isSized ? addGatewayPairs : nullptr});
  if (countOf(plan.gpus) < plan.gpusGiven)
    findings.push_back(
        {&idleServingGpus,
         {},
         {formatCount(countOf(plan.gpus)), formatCount(plan.gpusGiven), plan.layoutText()}});
  return findings;
}

}  // namespace weft
