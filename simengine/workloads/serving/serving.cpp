#include "simengine/workloads/serving/serving.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "model/core/integers.h"
#include "simengine/flow/parallel.h"
#include "simengine/workloads/serving/counted_ceiling.h"
#include "simengine/workloads/serving/deployment_planner.h"

namespace weft {
namespace {

/// Sensitivities are taken at this multiple of the ceiling, plus one user for each cell.
constexpr double probedShareOfCeiling = 1.1;

int asUsers(double count) {
  return static_cast<int>(std::clamp<double>(std::round(count), 1, mostUsers));
}

/// The axis or the network whose doubling helps most.
LimitDetail interconnectDetail(const ServingResult& result) {
  const Service& service = result.service;
  const LoadPoint& point = result.pastCeiling;
  const double answer = result.demand.mix.meanAnswer();
  const double requests = point.tokensPerSecond / answer;
  const std::vector<AxisWait> waits = axisWaits(result.plan, service, point);
  Seconds inSteps;
  for (const AxisWait& wait : waits)
    inSteps += wait.axis.axis == ServingAxis::KvTransfer ? Seconds() : wait.ofRequest(answer);
  const auto busyShare = [&](const AxisWait& wait) {
    return wait.axis.axis == ServingAxis::KvTransfer
               ? wait.toFirstToken.value() * requests / result.plan.prefill.replicas()
               : point.linkShare * (wait.ofRequest(answer) / inSteps);
  };
  const auto worst = std::ranges::max_element(waits, {}, busyShare);
  const Gate* frontend = service.path.find(Limit::Interconnect);
  if (worst == waits.end() ||
      (frontend != nullptr &&
       requests / service.path.requestsPerSecond(*frontend) > busyShare(*worst)))
    return LimitDetail::Frontend;
  return worst->axis.wire == LinkKind::Fabric ? LimitDetail::Fabric
         : worst->axis.wire == LinkKind::Pcie ? LimitDetail::Pcie
                                              : LimitDetail::ScaleUp;
}

/// By experiment: just past the ceiling, each resource is doubled in turn.
void findLimit(ServingResult& result, LoadTester& tester, const CancelToken& cancel) {
  const Service& service = result.service;
  const Gate* gate = service.path.fewestSessions();
  const double sessions = gate != nullptr ? *gate->sessions : mostUsers;
  const int probe =
      result.ceiling == 0
          ? 1
          : asUsers(std::min(result.ceiling * probedShareOfCeiling + service.cells, sessions));
  result.pastCeiling = tester.at(probe);
  if (!service.fits) {
    result.limit = Limit::KvCache;
    return;
  }
  if (gate != nullptr && result.ceiling >= sessions) {
    result.limit = gate->kind;
    result.limitDetail = LimitDetail::Sessions;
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
  constexpr double leastSpan = 8;
  constexpr double lastOverCeiling = 4;
  constexpr double lastOverDemand = 1.5;
  constexpr std::array sharesOfCeiling{0.7, 0.85, 1.0, 1.15, 1.4};
  const double first = std::min(result.service.cells, std::max(1.0, result.ceiling / leastSpan));
  const double last =
      std::max({lastOverCeiling * result.ceiling, result.demand.users.value_or(0) * lastOverDemand,
                leastSpan * first});
  const double ratio = std::exp2(std::ceil(std::log2(last / first) / mostDoublings));
  std::set<int> loads{asUsers(last), result.demand.users.value_or(asUsers(first))};
  for (int i = 0; first * std::pow(ratio, i) < last; ++i)
    loads.insert(asUsers(first * std::pow(ratio, i)));
  for (const double share : sharesOfCeiling)
    loads.insert(asUsers(std::max(first, result.ceiling * share)));
  std::vector<LoadPoint> curve;
  curve.reserve(loads.size());
  for (const int users : loads) curve.push_back(tester.benchmarked(users));
  return curve;
}

}  // namespace

TokenRates tokenRatesOf(const Service& service, const RequestMix& mix, const LoadPoint& point) {
  const double prompts = point.tokensPerSecond * mix.meanPrompt() / mix.meanAnswer();
  return {prompts, prompts * (1 - service.cell.prefixShare), point.tokensPerSecond};
}

std::vector<AxisWait> axisWaits(const Deployment& plan, const Service& service,
                                const LoadPoint& point) {
  const double prefilled = std::max(1.0, plan.meanPrompt * (1 - service.cell.prefixShare));
  const double batch =
      std::max(1.0, point.running / plan.decode.replicas() / plan.decode.pipeline) *
      (1 + plan.draftTokens);
  std::vector<AxisWait> waits;
  for (const AxisTimes& axis : service.axes()) {
    AxisWait& wait = waits.emplace_back(AxisWait{axis});
    if (axis.pool == PoolRole::Prefill || !plan.hasPools())
      wait.toFirstToken =
          axis.at(axis.axis == ServingAxis::KvTransfer ? plan.meanPrompt : prefilled) *
          axis.perPass;
    if (axis.pool == PoolRole::Decode)
      wait.perToken = axis.at(batch) * axis.perPass / plan.tokensPerStep();
  }
  return waits;
}

std::optional<qint64> gpusNeededFor(const Deployment& plan, const Demand& demand,
                                    LoadTester& tester, double precision) {
  constexpr double mostCounted = 1e15;  // fits in qint64
  tester.isolateCell();
  const double perCell =
      demand.users ? tester.ceiling(0, precision) : tester.mostArrivals(*demand.arrivals);
  if (perCell == 0) return std::nullopt;
  const ServingCell& cell = tester.service().cell;
  const double cells =
      std::ceil((demand.users ? *demand.users : demand.arrivals->perSecond) / perCell);
  const int ofCell = cell.decode.groups * plan.decode.gpusPerGroup() +
                     (cell.prefill ? cell.prefill->groups * plan.prefill.gpusPerGroup() : 0);
  return std::llround(std::min(cells * ofCell, mostCounted));
}

Breach ServingResult::breach() const {
  if (limitDetail == LimitDetail::Sessions) return Breach::Sessions;
  const LatencyTarget& target = service.target;
  return pastCeiling.ttft.at(target.percentile) / target.ttft >= pastCeiling.strain ? Breach::Ttft
                                                                                    : Breach::Tpot;
}

ServingWorkload::ServingWorkload(const Cluster& cluster, const Scenario& scenario,
                                 CancelToken cancel)
    : cluster_(cluster),
      settings_(scenario.settings),
      cancel_(std::move(cancel)),
      demand_(demandOf(scenario)),
      plan_(planDeployment(cluster, scenario.model, demand_.mix, scenario.settings)) {}

void ServingWorkload::run(const Neighbour& beside) {
  const RoutingOptions options = RoutingOptions::from(settings_, cluster_);
  Streams others;
  if (beside) {
    Router router(cluster_);
    others = beside(router, options);
  }
  ServingResult found{
      .plan = plan_,
      .demand = demand_,
      .service = serviceOf(cluster_, plan_, demand_.mix, settings_, others, cancel_)};
  LoadTester tester(found.service, cancel_);
  const std::optional<Service> full =
      onFullFabric(found.service, cluster_, plan_, demand_.mix, settings_, cancel_);
  found.ceiling = countedCeiling(tester, full, cancel_);
  found.atDemand = demand_.arrivals
                       ? tester.at(*demand_.arrivals)
                       : tester.benchmarked(demand_.users.value_or(std::max(1, found.ceiling)));
  if (demand_.arrivals) found.mostArrivals = tester.mostArrivals(*demand_.arrivals);
  findLimit(found, tester, cancel_);
  found.curve = curveOf(found, tester);
  if (demand_.isStated()) found.gpusNeeded = gpusNeededFor(plan_, demand_, tester);
  if (found.gpusNeeded && full && demand_.users) {
    LoadTester onFull(*full, cancel_);
    found.gpusNeeded = std::max(found.gpusNeeded, gpusNeededFor(plan_, demand_, onFull));
  }
  if (found.gpusNeeded && found.meetsDemand())
    found.gpusNeeded = std::min<qint64>(*found.gpusNeeded, countOf(plan_.gpus));

  Router router(cluster_);
  router.setOptions(options);
  const Streams own = servingStreams(router, options, plan_, found.tokenRates(), cancel_);
  found.loads = loadsOf(own, Seconds(1), router, options);
  result_ = std::move(found);
}

Streams ServingWorkload::streams(Router& router, const RoutingOptions& options) const {
  return result_ ? servingStreams(router, options, plan_, result_->tokenRates(), cancel_)
                 : Streams();
}

bool ServingWorkload::crossesFabric() const {
  return result_ && std::ranges::any_of(result_->service.axes(), &AxisTimes::crossesFabric);
}

}  // namespace weft
