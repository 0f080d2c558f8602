#include "simengine/workloads/serving/service.h"

#include <algorithm>
#include <cmath>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"

namespace weft {
namespace {

constexpr int usualStepSequences = 4096;
constexpr int mostInCell = 20;

/// The few prefill and decode groups that, repeated, leave the fewest others out.
std::pair<int, int> poolsOfCell(int prefill, int decode) {
  const int fewer = std::min(prefill, decode);
  const int more = std::max(prefill, decode);
  if (more > mostPoolRatio * fewer)
    refuse(refusal::poolsTooUneven,
           {Value::count(more), Value::count(fewer), Value::count(mostPoolRatio)});
  std::pair best(1, more / fewer);
  for (int small = 2; small <= fewer && small + small * more / fewer <= mostInCell; ++small) {
    const int large = small * more / fewer;
    if (large * best.first > best.second * small) best = {small, large};
  }
  return prefill <= decode ? best : std::pair(best.second, best.first);
}

void doubleResource(CellPool& pool, Limit limit) {
  SchedulerLimits& limits = pool.limits;
  if (limit == Limit::Compute) pool.cost.speedUpCompute(2);
  if (limit == Limit::Hbm) pool.cost.speedUpMemory(2);
  if (limit == Limit::KvCache) limits.cacheTokens *= 2;
  if (limit == Limit::Interconnect) pool.cost.speedUpLinks(2);
  if (limit == Limit::BatchSize) {
    limits.stepTokens *= limits.stepTokens <= limits.stepSequences ? 2 : 1;
    limits.stepSequences *= 2;
  }
}

}  // namespace

Service Service::of(const Deployment& plan, const std::vector<AxisTimes>& axes,
                    const RequestMix& mix, NorthSouth path, const Settings& settings,
                    const ServingConstants& constants) {
  const auto [prefill, decode] =
      plan.hasPools() ? poolsOfCell(plan.prefill.groups, plan.decode.groups) : std::pair(0, 1);
  const double usual = std::ceil(mix.meanPrompt() + mix.meanAnswer());
  const auto cacheOfLane = [&](const Pool& pool) {
    return std::floor(plan.cacheTokens(pool) / pool.pipeline);
  };
  const auto partOf = [&](const Pool& pool, int groups) {
    const int sequences = settings.find(setting::stepSequences).value_or(usualStepSequences);
    return CellPool{
        .cost = StepCost(plan, pool, axes, constants),
        .limits = {.cacheTokens = std::max(cacheOfLane(pool), usual),
                   .stepTokens = plan.stepTokens,
                   .stepSequences = ceilDiv(sequences, pool.pipeline),
                   .admission = settings.find(setting::admission)
                                    .value_or(mix.hasOneAnswerLength() ? Admission::Reserve
                                                                       : Admission::Preempt),
                   .tokensPerStep = plan.tokensPerStep(),
                   .onlyPrefills = pool.role == PoolRole::Prefill},
        .groups = groups,
        .lanesPerGroup = pool.pipeline,
        .replicasPerGroup = pool.expert};
  };
  Service service{.cell = {.decode = partOf(plan.decode, decode),
                           .requests = mix.requests,
                           .prefixShare = settings.get(setting::prefixShare),
                           .pathDelay = path.delay(),
                           .requestDelay = Seconds(constants.requestMilliseconds * 1e-3),
                           .handover = Seconds(constants.handoverMilliseconds * 1e-3),
                           .seed = static_cast<std::uint64_t>(settings.get(setting::seed))},
                  .cells = 1.0 * plan.decode.groups / decode,
                  .path = std::move(path),
                  .target = {.ttft = profileTraits(settings).ttftTarget,
                             .tpot = settings.get(setting::tpotTarget),
                             .percentile = settings.get(setting::targetPercentile)},
                  .requestsPerUser = settings.get(setting::requestsPerUser),
                  .fits = cacheOfLane(plan.decode) >= usual};
  if (plan.hasPools()) {
    service.cell.prefill = partOf(plan.prefill, prefill);
    service.cells = std::min(service.cells, 1.0 * plan.prefill.groups / prefill);
    service.fits = service.fits && cacheOfLane(plan.prefill) >= usual;
  }
  const int longest = static_cast<int>(std::min(service.leastCache(), 2.0 * mostRequestTokens));
  for (auto& [prompt, answer] : service.cell.requests) {
    answer = std::min(answer, longest - 1);
    prompt = std::min(prompt, longest - answer);
  }
  return service;
}

std::vector<AxisTimes> Service::axes() const {
  std::vector<AxisTimes> all = cell.prefill ? cell.prefill->cost.axes() : std::vector<AxisTimes>();
  all.insert(all.end(), cell.decode.cost.axes().begin(), cell.decode.cost.axes().end());
  return all;
}

double Service::leastCache() const {
  return std::min(cell.decode.limits.cacheTokens,
                  (cell.prefill ? *cell.prefill : cell.decode).limits.cacheTokens);
}

std::optional<Service> Service::withTwice(Limit limit) const {
  Service more = *this;
  const auto gate = std::ranges::find(more.path.gates, limit, &Gate::kind);
  if (gate != more.path.gates.end()) {
    gate->throughput = gate->throughput * 2;
    gate->latency = gate->latency / 2;
    if (gate->sessions) *gate->sessions *= 2;
    more.cell.pathDelay = more.path.delay();
  } else if (limit == Limit::Firewall || limit == Limit::LoadBalancer ||
             (limit == Limit::Interconnect && axes().empty())) {
    return std::nullopt;
  }
  doubleResource(more.cell.decode, limit);
  if (more.cell.prefill) doubleResource(*more.cell.prefill, limit);
  return more;
}

Service serviceOf(const Cluster& cluster, const Deployment& plan, const RequestMix& mix,
                  const Settings& settings, const Streams& beside, const CancelToken& cancel) {
  Router router(cluster);
  const RoutingOptions options = RoutingOptions::from(settings, cluster);
  return Service::of(plan, timeServingAxes(router, options, plan, beside, cancel), mix,
                     northSouthOf(cluster, plan, mix, settings), settings);
}

}  // namespace weft
