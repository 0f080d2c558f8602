#include "simengine/study/serving_checks.h"

#include <cmath>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"
#include "model/core/settings/fabric_settings.h"
#include "model/design/workloads.h"
#include "model/editing/apply_settings.h"
#include "simengine/study/study.h"

namespace weft {
namespace {

/// More users also load the path to them, so the estimate may fall just short.
void makeUpNearMiss(Scenario& scenario, Assignment gpus, int gpusPerReplica) {
  constexpr int mostRounds = 3;
  constexpr double nearMiss = 1.1;
  constexpr double margin = 1.02;
  for (int round = 0; round < mostRounds; ++round) {
    const Evaluation evaluation = Study(scenario).evaluation();
    const ServingResult* serving = evaluation.serving();
    if (serving == nullptr || serving->meetsDemand() || !serving->demand.users) return;
    const double shortfall =
        static_cast<double>(*serving->demand.users) / static_cast<double>(serving->ceiling);
    if (shortfall > nearMiss) return;
    const double replicas = gpus.value.toDouble() * shortfall * margin / gpusPerReplica;
    gpus.value = QString::number(static_cast<qint64>(std::ceil(replicas)) * gpusPerReplica);
    applySettings(scenario, {gpus});
  }
}

/// Empty where more GPUs would not help.
std::function<void(Scenario&)> growthFor(const ServingResult& serving, const Scenario& scenario) {
  const Deployment& plan = serving.plan;
  qint64 needed = serving.gpusNeeded.value_or(0);
  if (needed <= countOf(plan.gpus) || needed > limit::gpus / 2) return {};
  // The estimate is from this fabric, and replicas on a larger one may be a little slower.
  constexpr int replicasPerSpare = 50;
  const int group = plan.decode.gpusPerGroup();
  needed += needed / group / replicasPerSpare * group;
  const bool hasShare = workloadOf(scenario.settings) == WorkloadChoice::Both ||
                        scenario.settings.isSet(setting::servingGpus);
  std::vector<Assignment> change{
      {hasShare ? setting::servingGpus.key : setting::gpus.key, QString::number(needed)}};
  if (const ServingCell& cell = serving.service.cell; cell.prefill) {
    const int prefill = cell.prefill->groups * plan.prefill.gpusPerGroup();
    const int all = prefill + cell.decode.groups * plan.decode.gpusPerGroup();
    change.push_back({setting::prefillGpus.key, QString::number(needed / all * prefill)});
  }
  return [change, group](Scenario& edited) {
    applySettings(edited, change);
    makeUpNearMiss(edited, change.front(), group);
  };
}

void addGatewayPairs(Scenario& scenario) {
  std::vector<Assignment> change;
  for (const Setting<int>* count : {&setting::firewalls, &setting::loadBalancers}) {
    if (scenario.settings.get(*count) == 0) change.push_back({count->key, "2"});
  }
  applySettings(scenario, change);
}

Value layoutValueOf(const ReplicaLayout& layout) {
  return replicaLayoutValue(layout.tensor, layout.pipeline, layout.expert);
}

Value boundOf(const ServingResult& serving) {
  switch (serving.breach()) {
    case Breach::Ttft:
      return serving.service.target.ttft;
    case Breach::Tpot:
      return serving.service.target.tpot;
    case Breach::Sessions:
      return Value::in(Unit::Count, serving.service.path.fewestSessions()->sessions);
  }
  return {};
}

Finding missedLatencyTarget(const ServingResult& serving, const Scenario& scenario) {
  const std::optional<qint64> needed = serving.gpusNeeded;
  const int used = countOf(serving.plan.gpus);
  const FindingKind* kind =
      serving.ceiling == 0 ? &finding::oneUserIsTooMany : &finding::demandOutOfReach;
  if (needed) kind = *needed <= used ? &finding::demandNeedsWiderPath : &finding::demandNeedsGpus;
  const Demand& demand = serving.demand;
  return {.kind = kind,
          .arguments = {Value::count(serving.ceiling), Value::term(serving.breach(), breachTitle),
                        boundOf(serving), limitValue(serving.limit, serving.limitDetail),
                        demand.arrivals ? arrivalsValue(demand.arrivals->perSecond)
                                        : usersValue(demand.users.value_or(1)),
                        needed ? Value::count(*needed) : Value(), Value::count(used)},
          .fix = growthFor(serving, scenario)};
}

}  // namespace

Findings checkServing(const ServingResult& serving, const Scenario& scenario) {
  const Deployment& plan = serving.plan;
  const Service& service = serving.service;
  const Pool& tightest =
      plan.hasPools() && plan.cacheTokens(plan.prefill) < plan.cacheTokens(plan.decode)
          ? plan.prefill
          : plan.decode;
  Findings findings;
  if (!service.fits) {
    findings.push_back({&finding::servingMemoryFull,
                        {},
                        {layoutValueOf(tightest), Value::binarySize(plan.weights(tightest)),
                         Value::binarySize(plan.gpu.memory)}});
  } else if (!serving.meetsDemand()) {
    findings.push_back(missedLatencyTarget(serving, scenario));
  }
  if (const int longest = serving.demand.mix.longest();
      service.fits && longest > service.leastCache())
    findings.push_back({&finding::requestsCut,
                        {},
                        {Value::count(longest), Value::in(Unit::Count, service.leastCache())}});
  if (service.path.find(Limit::Firewall) == nullptr ||
      service.path.find(Limit::LoadBalancer) == nullptr)
    findings.push_back({&finding::noGateways, {}, {}, addGatewayPairs});
  if (const Gate* frontend = service.path.find(Limit::Interconnect);
      frontend != nullptr && frontend->serversCutOff > 0)
    findings.push_back({&finding::frontendCutOff, {}, {Value::count(frontend->serversCutOff)}});
  if (countOf(plan.gpus) < plan.gpusGiven)
    findings.push_back({&finding::idleServingGpus,
                        {},
                        {Value::count(countOf(plan.gpus)), Value::count(plan.gpusGiven),
                         layoutValueOf(plan.decode)}});
  const Settings& settings = scenario.settings;
  if (!plan.hasPools() &&
      (settings.isSet(setting::prefillTensor) || settings.isSet(setting::prefillPipeline) ||
       settings.isSet(setting::prefillExpert)))
    findings.push_back({&finding::prefillLayoutUnused});
  return findings;
}

}  // namespace weft
