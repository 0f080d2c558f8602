#include <algorithm>
#include <cmath>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/network/placement.h"
#include "simengine/study/drill_result.h"
#include "simengine/workloads/serving/serving.h"

namespace weft {
namespace {

struct ScopeGpus {
  TestScope scope;
  std::vector<int> gpus;
};

struct CodedMessage {
  QString code;
  TestMessage message;
};

/// Smallest first. Only the whole cluster is in the scheduler's order.
std::vector<ScopeGpus> scopesOf(const TestRig& rig) {
  constexpr int serversInSmallGroup = 4;
  const Cluster& cluster = rig.cluster;
  const int perServer = cluster.servers.front().gpus.count;
  std::vector<ScopeGpus> scopes;
  const auto add = [&](const TestScope& where, int gpus) {
    const auto isSame = [&](const ScopeGpus& scope) { return countOf(scope.gpus) == gpus; };
    if (gpus > 1 && gpus < cluster.gpuCount() && std::ranges::none_of(scopes, isSame))
      scopes.push_back({where, rig.firstGpus(gpus)});
  };
  add(ServerSet::One, perServer);
  add(ServerSet::Four, serversInSmallGroup * perServer);
  for (const Locality& part : localities(cluster)) add(part.scope, part.gpus);
  std::ranges::sort(scopes, {}, [](const ScopeGpus& scope) { return scope.gpus.size(); });
  if (cluster.gpuCount() > 1) {
    scopes.push_back({ServerSet::All, isDrillable(*rig.simulation, rig.settings)
                                          ? allocationOrder(cluster, rig.settings)
                                          : rig.firstGpus(cluster.gpuCount())});
  }
  return scopes;
}

/// Rounded up to whole MiB or KiB, as the command on the delivered cluster has it.
Bytes typeableSize(Bytes size) {
  const Bytes unit(size >= Bytes(0x1p24) ? 0x1p20 : 0x1p10);
  return unit * std::ceil(size / unit);
}

/// The workload's own, and the large all-reduce that every vendor quotes.
std::vector<CodedMessage> messagesOf(const TestRig& rig) {
  std::vector<CodedMessage> messages{{"reference", referenceMessage}};
  if (const auto& serving = rig.simulation->serving) {
    // A layer's activations, in 16 bits: of a token for each user, and of a full step of prompts.
    const Deployment& plan = serving->plan;
    const Bytes perToken(2.0 * plan.model.hidden);
    const double users =
        std::clamp<double>(serving->atDemand.users / plan.decode.replicas(), 1, plan.stepTokens);
    messages.push_back({"decode", {Op::AllReduce, typeableSize(perToken * users)}});
    messages.push_back({"prefill", {Op::AllReduce, typeableSize(perToken * plan.stepTokens)}});
    if (plan.decode.expert > 1)
      messages.push_back(
          {"dispatch",
           {Op::AllToAll, typeableSize(perToken * users * plan.model.experts->active)}});
    if (plan.hasPools())
      messages.push_back(
          {"kv_transfer",
           {Op::SendRecv, typeableSize(plan.cacheOf(plan.decode, plan.meanPrompt))}});
  }
  if (rig.training == nullptr) return messages;
  for (const AxisResult& axis : rig.training->axes) {
    // nccl-tests has no dispatch or combine.
    const Op op = movesTokens(axis.traffic.op) ? Op::AllToAll : axis.traffic.op;
    messages.push_back({nameOf(axis.axis), {op, typeableSize(axis.traffic.size)}});
  }
  return messages;
}

void addMessage(TestResult& result, const TestRig& rig, const QString& code,
                const TestMessage& message, const std::vector<ScopeGpus>& scopes) {
  checked::CollectiveSpeed speed{message};
  Experiment worstExperiment;
  SeededTrial worst;
  for (const ScopeGpus& scope : scopes) {
    const Collective collective{message.op, Algorithm::Auto, message.size, scope.gpus};
    const auto run = [&rig, collective](const Cluster& on, const RoutingOptions& options) {
      return runCollective(on, options, collective, rig.cancel);
    };
    const double ideal = rig.ideally(run).value;
    const Experiment experiment = [run, ideal](const Cluster& on, const RoutingOptions& options) {
      Trial trial = run(on, options);
      if (ideal > 0) trial.value /= ideal;
      return trial;
    };
    SeededTrial trial = rig.overSeeds(experiment);
    speed.rates.push_back({scope.scope, countOf(scope.gpus), ByteRate(trial.value * ideal)});
    // The contract has only the sets of servers, which a host file can name.
    if (std::holds_alternative<ServerSet>(scope.scope)) {
      result.procedures.push_back(
          {delivery::CollectiveInScope{runOf(rig.cluster, collective), scope.scope},
           Unit::BytesPerSecond, trial.value * ideal, Bound::AtLeast, trial.least * ideal});
    }
    if (worstExperiment && trial.value > worst.value + 1e-9) continue;
    worstExperiment = experiment;
    worst = std::move(trial);
    speed.worst = speed.rates.back();
  }
  TestCheck check{.code = code,
                  .subject = std::move(speed),
                  .unit = Unit::Share,
                  .bound = Bound::AtLeast,
                  .threshold = &setting::leastCollective};
  rig.explain(check, worstExperiment, worst);
  result.checks.push_back(check);
}

}  // namespace

TestResult testCollectives(const TestRig& rig) {
  TestResult result{AcceptanceTest::Collectives};
  const std::vector<ScopeGpus> scopes = scopesOf(rig);
  if (scopes.empty()) return result;
  for (const auto& [code, message] : messagesOf(rig))
    addMessage(result, rig, code, message, scopes);
  return result;
}

}  // namespace weft
