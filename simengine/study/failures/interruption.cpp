#include "simengine/study/failures/interruption.h"

#include <algorithm>

#include "model/physical/bom/inventory.h"
#include "simengine/collectives/phase.h"
#include "simengine/network/solved_traffic.h"
#include "simengine/study/failures/restart.h"
#include "simengine/workloads/training/training.h"

namespace weft {
namespace {

/// A solved phase, in which each transfer is taken to move at its mean rate.
struct SolvedPhase {
  SolvedTraffic traffic;
  std::vector<double> starts;
  double duration = 0;

  SolvedPhase(const Router& router, FlowProblem problem, const CancelToken& cancel)
      : traffic(solveLaidTraffic(router, std::move(problem), cancel)) {
    std::vector<double> stageEnds(traffic.problem.stageCount());
    for (int i = 0; i < traffic.problem.transferCount(); ++i) {
      const Transfer& transfer = traffic.problem.transfer(i);
      starts.push_back(transfer.after >= 0 ? stageEnds[transfer.after] : transfer.start);
      if (transfer.stage >= 0)
        stageEnds[transfer.stage] = std::max(stageEnds[transfer.stage], traffic.finish[i]);
      duration = std::max(duration, traffic.finish[i]);
    }
  }

  [[nodiscard]] double leftAt(int transfer, double time) const {
    const double end = traffic.finish[transfer];
    return time >= end ? 0 : std::min(1.0, (end - time) / (end - starts[transfer]));
  }

  /// Bytes a second, by transfer.
  [[nodiscard]] std::vector<double> ratesAt(double time) const {
    std::vector<double> rates(starts.size());
    for (int i = 0; i < countOf(rates); ++i) {
      if (time >= starts[i] && time < traffic.finish[i])
        rates[i] = traffic.problem.transfer(i).size / (traffic.finish[i] - starts[i]);
    }
    return rates;
  }

  /// Its `rateShare` is still in bytes a second.
  [[nodiscard]] Interruption::Stage stage(const Cluster& cluster, Interruption::Stage::Kind kind,
                                          Seconds start, const std::vector<double>& rates) const {
    Interruption::Stage shown{kind, start, 0, std::vector<float>(cluster.fabric->links.size())};
    std::vector<double> load(cluster.capacities.size());
    for (int i = 0; i < countOf(rates); ++i) {
      shown.rateShare += rates[i];
      for (const auto [resource, share] : traffic.problem.footprint(i))
        load[resource] += rates[i] * share / cluster.capacities[resource];
    }
    for (int link = 0; link < cluster.directedLinks(); ++link) {
      const double own = load[traffic.isPooled ? cluster.graph->poolOf(link) : link];
      float& busier = shown.utilisation[linkOf(link)];
      busier = std::max(busier, static_cast<float>(std::min(1.0, own)));
    }
    return shown;
  }
};

/// By transfer: whether it crosses a link that keeps no more than this share of its rate.
std::vector<bool> crossesFault(const Cluster& cluster, const SolvedTraffic& traffic,
                               const FaultMask& faults, double mostLeft) {
  std::vector<bool> isFaulty(cluster.capacities.size());
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    if (faults.leftOfLink(*cluster.fabric, linkOf(link)) <= mostLeft)
      isFaulty[traffic.isPooled ? cluster.graph->poolOf(link) : link] = true;
  }
  std::vector<bool> crosses(traffic.problem.transferCount());
  for (int i = 0; i < countOf(crosses); ++i) {
    crosses[i] = std::ranges::any_of(traffic.problem.footprint(i),
                                     [&](Share share) { return isFaulty[share.resource]; });
  }
  return crosses;
}

/// `left` is a share of each transfer.
FlowProblem remainderOf(const FlowProblem& whole, const std::vector<double>& left) {
  FlowProblem rest(whole.capacities());
  while (rest.stageCount() < whole.stageCount()) rest.addStage();
  for (int i = 0; i < whole.transferCount(); ++i) {
    Transfer transfer = whole.transfer(i);
    transfer.size *= left[std::min(i, countOf(left) - 1)];
    rest.add(transfer, whole.footprint(i));
  }
  return rest;
}

}  // namespace

std::optional<Interruption> interruptCollective(const Inventory& inventory,
                                                const Settings& settings, const Cluster& healthy,
                                                const TrainingResult& training,
                                                const FailureEffect& effect, double moment,
                                                const CancelToken& cancel) {
  std::vector<AxisResult> axes = training.axes;
  std::erase_if(axes, [](const AxisResult& axis) { return !axis.crossesFabric; });

  std::ranges::sort(axes, std::greater(), [](const AxisResult& one) { return one.time.transfer; });
  std::vector<Collective> collectives;
  Router router(healthy);
  std::optional<SolvedPhase> met;
  const auto meetsFailure = [&](const AxisResult& one) {
    collectives = collectivesOf(training.job, one.axis, training.tenants.front().gpus);
    // Apart, so that a communicator that the failure misses goes on.
    for (Collective& collective : collectives) collective.group.reset();
    met.emplace(router, layPhase(router, training.routing, collectives, cancel).problem, cancel);
    return std::ranges::count(crossesFault(healthy, met->traffic, effect.struck, 0.999), true) > 0;
  };
  const auto found = std::ranges::find_if(axes, meetsFailure);
  if (found == axes.end() || met->duration == 0) return {};
  const AxisResult& axis = *found;
  const SolvedPhase& before = *met;
  const double struckAt = before.duration * std::min(moment, 0.999);
  const Seconds usual = Seconds(before.duration) + axis.time.latency;
  using enum Interruption::Stage::Kind;
  Interruption result{.op = axis.traffic.op, .size = axis.traffic.size, .usual = usual};
  std::vector<double> rates = before.ratesAt(struckAt);
  result.stages.push_back(before.stage(healthy, Before, {}, rates));

  const std::vector<bool> isStalled = crossesFault(healthy, before.traffic, effect.struck, 0);
  const bool stalls = std::ranges::count(isStalled, true) > 0;
  const Seconds resumed = Seconds(struckAt) + (stalls ? effect.outage.stall() : Seconds());
  std::vector<double> left(rates.size());
  for (int i = 0; i < countOf(rates); ++i) {
    left[i] = before.leftAt(i, isStalled[i] ? struckAt : resumed.value());
    if (isStalled[i]) rates[i] = 0;
  }
  if (stalls) result.stages.push_back(before.stage(healthy, Stalled, Seconds(struckAt), rates));

  if (!hangsTheJob(effect.impact) && effect.serversLost == 0) {
    const Cluster degraded =
        clusterAtRestart(inventory.fabric, inventory.facility, settings, effect.lasting, cancel);
    Router detour(degraded);
    const SolvedPhase after(
        detour, remainderOf(layPhase(detour, training.routing, collectives, cancel).problem, left),
        cancel);
    result.stages.push_back(after.stage(degraded, Resumed, resumed, after.ratesAt(0)));
    result.taken = resumed + Seconds(after.duration) + axis.time.latency;
  } else if (!hangsTheJob(effect.impact)) {
    result.taken = usual;  // The lost servers are not the job's.
  }
  const double usualRate = result.stages.front().rateShare;
  for (Interruption::Stage& stage : result.stages) stage.rateShare /= std::max(usualRate, 1.0);
  return result;
}

}  // namespace weft
