#include <algorithm>
#include <cmath>

#include "model/core/format.h"
#include "model/core/settings/acceptance_settings.h"
#include "model/core/tr.h"
#include "simengine/analysis/acceptance/rig.h"
#include "simengine/network/placement.h"
#include "simengine/workloads/serving/serving.h"
#include "views/results/acceptance/commands.h"

namespace weft {
namespace {

struct Scope {
  QString title;
  std::vector<int> gpus;
  bool isInContract = false;
};

struct Message {
  QString code;
  Op op = Op::AllReduce;
  Bytes size;

  [[nodiscard]] QString title() const {
    return Tr::tr("%1 of %2").arg(opTitle(op), formatBytes(size));
  }
};

/// Smallest first. Only the whole cluster is in the scheduler's order.
std::vector<Scope> scopesOf(const TestRig& rig) {
  constexpr int serversInSmallGroup = 4;
  const Cluster& cluster = rig.cluster;
  const int perServer = cluster.servers.front().gpus.count;
  std::vector<Scope> scopes;
  const auto add = [&](const QString& title, int gpus, bool isInContract) {
    const auto isSame = [&](const Scope& scope) { return countOf(scope.gpus) == gpus; };
    if (gpus > 1 && gpus < cluster.gpuCount() && std::ranges::none_of(scopes, isSame))
      scopes.push_back({title, rig.firstGpus(gpus), isInContract});
  };
  add(Tr::tr("one server"), perServer, true);
  add(Tr::tr("four servers"), serversInSmallGroup * perServer, true);
  for (const Locality& part : localities(cluster)) add(part.title, part.gpus, false);
  std::ranges::sort(scopes, {}, [](const Scope& scope) { return scope.gpus.size(); });
  if (cluster.gpuCount() > 1) {
    scopes.push_back({Tr::tr("the whole cluster"),
                      rig.training != nullptr ? allocationOrder(cluster, rig.scenario.settings)
                                              : rig.firstGpus(cluster.gpuCount()),
                      true});
  }
  return scopes;
}

/// Rounded up to whole MiB or KiB, as the command on the delivered cluster has it.
Bytes typeableSize(Bytes size) {
  const Bytes unit(size >= Bytes(0x1p24) ? 0x1p20 : 0x1p10);
  return unit * std::ceil(size / unit);
}

/// The workload's own, and the large all-reduce that every vendor quotes.
std::vector<Message> messagesOf(const TestRig& rig) {
  std::vector<Message> messages{{"reference", Op::AllReduce, Bytes(0x1p33)}};
  if (const auto& serving = rig.simulation.serving) {
    // A layer's activations, in 16 bits: of a token for each user, and of a full step of prompts.
    const Deployment& plan = serving->plan;
    const Bytes perToken(2.0 * plan.model.hidden);
    const double users =
        std::clamp<double>(serving->atDemand.users / plan.replicas, 1, plan.stepTokens);
    messages.push_back({"decode", Op::AllReduce, typeableSize(perToken * users)});
    messages.push_back({"prefill", Op::AllReduce, typeableSize(perToken * plan.stepTokens)});
  }
  if (rig.training == nullptr || rig.isJobAStandIn) return messages;
  for (const AxisResult& axis : rig.training->axes)
    messages.push_back({nameOf(axis.axis), axis.traffic.op, typeableSize(axis.traffic.size)});
  return messages;
}

/// Returns the bus bandwidth in each scope.
std::vector<double> addMessage(TestResult& result, const TestRig& rig, const Message& message,
                               const std::vector<Scope>& scopes) {
  std::vector<double> rates;
  TestPlot::Curve curve{message.title()};
  const Scope* worstScope = nullptr;
  Experiment worstExperiment;
  SeededTrial worst;
  double rateOfWorst = 0;
  for (const Scope& scope : scopes) {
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
    rates.push_back(trial.value * ideal);
    curve.points << QPointF(countOf(scope.gpus), rates.back());
    if (scope.isInContract) {
      result.procedures.push_back({Tr::tr("%1 on %2").arg(message.title(), scope.title),
                                   collectiveCommand(rig, collective), FigureUnit::BusRate,
                                   rates.back(), Bound::AtLeast});
    }
    if (worstScope != nullptr && trial.value > worst.value + 1e-9) continue;
    worstScope = &scope;
    worstExperiment = experiment;
    worst = std::move(trial);
    rateOfWorst = rates.back();
  }
  TestCheck figure{
      .code = message.code,
      .title = message.title(),
      .unit = FigureUnit::Share,
      .bound = Bound::AtLeast,
      .threshold = &setting::leastCollective,
      .detail = Tr::tr("%1 on %2")
                    .arg(formatInUnit(FigureUnit::BusRate, rateOfWorst), worstScope->title)};
  rig.explain(figure, worstExperiment, worst);
  result.figures.push_back(figure);
  result.plot.curves.push_back(curve);
  return rates;
}

}  // namespace

TestResult testCollectives(const TestRig& rig) {
  constexpr double leastNamedDrop = 0.1;
  TestResult result{AcceptanceTest::Collectives};
  result.plot = {.title = Tr::tr("Bus bandwidth"),
                 .unit = FigureUnit::BusRate,
                 .acrossTitle = Tr::tr("GPUs"),
                 .across = FigureUnit::Count};
  const std::vector<Scope> scopes = scopesOf(rig);
  if (scopes.empty()) return result;
  std::vector<QStringList> drops(scopes.size());
  for (const Message& message : messagesOf(rig)) {
    const std::vector<double> rates = addMessage(result, rig, message, scopes);
    for (std::size_t i = 1; i < rates.size(); ++i) {
      if (rates[i] < rates[i - 1] * (1 - leastNamedDrop))
        drops[i] << message.title() + " −" + formatPercent(1 - rates[i] / rates[i - 1]);
    }
  }
  result.notes << Tr::tr(
      "Each figure is a share of what the same servers would reach with perfect "
      "switches, where that share is least.");
  for (std::size_t i = 1; i < scopes.size(); ++i) {
    if (!drops[i].isEmpty())
      result.notes << Tr::tr("Bus bandwidth drops from %1 to %2: %3.")
                          .arg(scopes[i - 1].title, scopes[i].title, drops[i].join(", "));
  }
  return result;
}

}  // namespace weft
