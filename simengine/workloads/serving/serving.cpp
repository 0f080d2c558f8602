#include "simengine/workloads/serving/serving.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "model/core/integers.h"
#include "model/core/tr.h"
#include "simengine/flow/parallel.h"

namespace weft {
namespace {

int asUsers(double count) {
  return static_cast<int>(std::clamp<double>(std::round(count), 1, mostUsers));
}

/// The axis or the network whose doubling helps most.
QString interconnectDetail(const ServingResult& result) {
  const Service& service = result.service;
  const std::vector<AxisTimes>& axes = service.cell.cost.axes();
  const LoadPoint& point = result.pastCeiling;
  const double prompt = result.demand.mix.meanPrompt();
  const double answer = result.demand.mix.meanAnswer();
  const double requests = point.tokensPerSecond / answer;
  const double batch = std::max(1.0, point.running / result.plan.replicas * (1 + prompt / answer));
  double inSteps = 0;
  for (const AxisTimes& axis : axes)
    inSteps += axis.axis == ServingAxis::KvTransfer ? 0 : axis.at(batch).value() * axis.perPass;
  const auto busyShare = [&](const AxisTimes& axis) {
    return axis.axis == ServingAxis::KvTransfer
               ? axis.at(prompt).value() * requests / result.plan.prefillReplicas
               : point.linkShare * axis.at(batch).value() * axis.perPass / inSteps;
  };
  const auto worst = std::ranges::max_element(axes, {}, busyShare);
  const Gate* frontend = service.path.find(Limit::Interconnect);
  if (worst == axes.end() ||
      (frontend != nullptr &&
       requests / service.path.requestsPerSecond(*frontend) > busyShare(*worst)))
    return Tr::tr("front-end network");
  return worst->wire == LinkKind::Fabric ? Tr::tr("fabric")
         : worst->wire == LinkKind::Pcie ? "PCIe"
                                         : Tr::tr("scale-up links");
}

/// By experiment: just past the ceiling, each resource is doubled in turn.
void findLimit(ServingResult& result, LoadTester& tester, const CancelToken& cancel) {
  const Service& service = result.service;
  const Gate* gate = service.path.fewestSessions();
  const double sessions = gate != nullptr ? *gate->sessions : mostUsers;
  const int probe =
      result.ceiling == 0 ? 1 : asUsers(std::min(result.ceiling * 1.1 + service.cells, sessions));
  result.pastCeiling = tester.at(probe);
  if (!service.fits) {
    result.limit = Limit::KvCache;
    return;
  }
  if (gate != nullptr && result.ceiling >= sessions) {
    result.limit = gate->kind;
    result.limitDetail = Tr::tr("sessions");
    return;
  }
  std::vector<std::optional<Sensitivity>> sensitivities(enumNames(Limit()).size());
  forEachInParallel(countOf(sensitivities), [&](int index) {
    const auto limit = static_cast<Limit>(index);
    if (auto more = service.withTwice(limit))
      sensitivities[index] = {limit, LoadTester(std::move(*more), cancel).at(probe).strain};
  });
  for (const std::optional<Sensitivity>& sensitivity : sensitivities) {
    if (sensitivity) result.sensitivities.push_back(*sensitivity);
  }
  std::ranges::stable_sort(result.sensitivities, {}, &Sensitivity::strain);
  result.limit = result.sensitivities.front().limit;
  if (result.limit == Limit::Interconnect) result.limitDetail = interconnectDetail(result);
}

/// From one user on each replica to well past the ceiling and the demand, and closer near them.
std::vector<LoadPoint> curveOf(const ServingResult& result, LoadTester& tester) {
  constexpr int mostDoublings = 14;
  const double first = std::min(result.service.cells, std::max(1.0, result.ceiling / 8.0));
  const double last =
      std::max({4.0 * result.ceiling, result.demand.users.value_or(0) * 1.5, 8 * first});
  const double ratio = std::exp2(std::ceil(std::log2(last / first) / mostDoublings));
  std::set<int> loads{asUsers(last), result.demand.users.value_or(asUsers(first))};
  for (int i = 0; first * std::pow(ratio, i) < last; ++i)
    loads.insert(asUsers(first * std::pow(ratio, i)));
  for (const double share : {0.7, 0.85, 1.0, 1.15, 1.4})
    loads.insert(asUsers(std::max(first, result.ceiling * share)));
  std::vector<LoadPoint> curve;
  curve.reserve(loads.size());
  for (const int users : loads) curve.push_back(tester.at(users));
  return curve;
}

/// In whole cells and whole groups of experts, behind gateways that are large enough.
std::optional<qint64> gpusNeededFor(const ServingResult& result, LoadTester& tester) {
  const Demand& demand = result.demand;
  tester.isolateCell();
  const double perCell = demand.users ? tester.ceiling() : tester.mostArrivals(*demand.arrivals);
  if (perCell == 0) return std::nullopt;
  const ServingCell& cell = result.service.cell;
  const double cells =
      std::ceil((demand.users ? *demand.users : demand.arrivals->perSecond) / perCell);
  const double groups = std::ceil(cells * (cell.prefillLanes + cell.decodeLanes) /
                                  cell.lanesPerReplica / result.plan.expert);
  const qint64 gpus =
      std::llround(std::min(groups * result.plan.expert * result.plan.gpusPerReplica(), 1e15));
  return result.meetsDemand() ? std::min<qint64>(gpus, countOf(result.plan.gpus)) : gpus;
}

LinkLoads loadsOfServing(const Cluster& cluster, const ServingResult& result,
                         const Settings& settings, const CancelToken& cancel) {
  Router router(cluster);
  const RoutingOptions options = RoutingOptions::from(settings, cluster.transport);
  router.setOptions(options);
  const Streams streams = servingStreams(router, options, result.plan, result.tokenRates(), cancel);
  SolvedTraffic traffic{FlowProblem(cluster.capacities), std::vector<double>(streams.size()),
                        options, router.poolsLinks()};
  for (const Stream& stream : streams) traffic.problem.add({stream.rate}, stream.footprint);
  LinkLoads loads = measureLoads(cluster, traffic);
  loads.duration = Seconds(1);
  return loads;
}

}  // namespace

TokenRates ServingResult::tokenRates() const {
  return {atDemand.tokensPerSecond * demand.mix.meanPrompt() / demand.mix.meanAnswer(),
          atDemand.tokensPerSecond};
}

Service serviceOf(const Cluster& cluster, const Deployment& plan, const RequestMix& mix,
                  const Settings& settings, const Streams& beside, const CancelToken& cancel) {
  Router router(cluster);
  return Service::of(
      plan,
      StepCost(plan, timeServingAxes(router, RoutingOptions::from(settings, cluster.transport),
                                     plan, beside, cancel)),
      mix, northSouthOf(cluster, plan, mix, settings), settings);
}

ServingResult simulateServing(const Cluster& cluster, const Scenario& scenario,
                              const Streams& beside, const CancelToken& cancel) {
  const Settings& settings = scenario.settings;
  const Deployment plan = planDeployment(cluster, scenario.model, settings);
  const Demand demand = demandOf(scenario);
  ServingResult result{plan, demand,
                       serviceOf(cluster, plan, demand.mix, settings, beside, cancel)};
  LoadTester tester(result.service, cancel);
  result.ceiling = tester.ceiling();
  result.atDemand = demand.arrivals ? tester.at(*demand.arrivals)
                                    : tester.at(demand.users.value_or(std::max(1, result.ceiling)));
  if (demand.arrivals) result.mostArrivals = tester.mostArrivals(*demand.arrivals);
  findLimit(result, tester, cancel);
  result.curve = curveOf(result, tester);
  if (demand.isStated()) result.gpusNeeded = gpusNeededFor(result, tester);
  result.loads = loadsOfServing(cluster, result, settings, cancel);
  return result;
}

}  // namespace weft
