#include "simengine/workloads/serving/service.h"

#include <algorithm>
#include <cmath>

#include "model/checks/simulation/serving.h"
#include "model/core/integers.h"

namespace weft {
namespace {

constexpr int usualStepSequences = 4096;
constexpr int mostPoolRatio = 16;
constexpr int mostInCell = 20;
/// Enough for a 99th percentile, and whole rounds of a profile's lengths.
constexpr int fewestMeasured = 1000;
constexpr int mostMeasured = 300'000;
/// Beyond two for each that a cell holds, so that the smallest cell settles too.
constexpr int extraQueued = 16;
constexpr int extraWarmUpOfUsers = 10;
constexpr int extraWarmUpOfArrivals = 100;
/// A path that the cells cannot load beyond this makes no queue that matters.
constexpr double leastQueueingLoad = 0.25;
constexpr double roundingSlack = 1e-9;

/// The few prefill and decode replicas that, repeated, leave the fewest others out.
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

}  // namespace

Service Service::of(const Deployment& plan, StepCost cost, const RequestMix& mix, NorthSouth path,
                    const Settings& settings) {
  const int decoders = plan.replicas - plan.prefillReplicas;
  const auto [prefill, decode] =
      plan.prefillReplicas > 0 ? poolsOfCell(plan.prefillReplicas, decoders) : std::pair(0, 1);
  const double usual = std::ceil(mix.meanPrompt() + mix.meanAnswer());
  const double cache = std::floor(plan.cacheTokens() / plan.pipeline);
  Service service{
      .cell = {.cost = std::move(cost),
               .requests = mix.requests,
               .prefillLanes = prefill * plan.pipeline,
               .decodeLanes = decode * plan.pipeline,
               .lanesPerReplica = plan.pipeline,
               .cacheTokens = std::max(cache, usual),
               .stepTokens = plan.stepTokens,
               .stepSequences =
                   ceilDiv(settings.find(setting::stepSequences).value_or(usualStepSequences),
                           plan.pipeline),
               .admission = settings.find(setting::admission)
                                .value_or(mix.hasOneAnswerLength() ? Admission::Reserve
                                                                   : Admission::Preempt),
               .pathDelay = path.delay(),
               .seed = static_cast<std::uint64_t>(settings.get(setting::seed))},
      .cells = prefill == 0
                   ? decoders
                   : std::min(1.0 * plan.prefillReplicas / prefill, 1.0 * decoders / decode),
      .path = std::move(path),
      .target = {.ttft = profileTraits(settings).ttftTarget,
                 .tpot = settings.get(setting::tpotTarget),
                 .percentile = settings.get(setting::targetPercentile)},
      .fits = cache >= usual};
  const int longest = static_cast<int>(std::min(service.cell.cacheTokens, 2.0 * mostRequestTokens));
  for (auto& [prompt, answer] : service.cell.requests) {
    answer = std::min(answer, longest - 1);
    prompt = std::min(prompt, longest - answer);
  }
  return service;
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
             (limit == Limit::Interconnect && cell.cost.axes().empty())) {
    return std::nullopt;
  }
  if (limit == Limit::Compute) more.cell.cost.speedUpCompute(2);
  if (limit == Limit::Hbm) more.cell.cost.speedUpMemory(2);
  if (limit == Limit::KvCache) more.cell.cacheTokens *= 2;
  if (limit == Limit::Interconnect) more.cell.cost.speedUpLinks(2);
  if (limit == Limit::BatchSize) {
    more.cell.stepSequences *= 2;
    more.cell.stepTokens *= cell.stepTokens <= cell.stepSequences ? 2 : 1;
  }
  return more;
}

LoadTester::LoadTester(Service service, CancelToken cancel)
    : service_(std::move(service)), cancel_(std::move(cancel)) {
  const ServingCell& cell = service_.cell;
  const RequestMix mix{.requests = cell.requests};
  meanAnswer_ = mix.meanAnswer();
  const double inCache = cell.cacheTokens / (mix.meanPrompt() + meanAnswer_ / 2) + 1;
  const double decoding = std::min<double>(inCache, std::min(cell.stepSequences, cell.stepTokens));
  const double prefilling = std::min(decoding, cell.stepTokens / mix.meanPrompt() + 1);
  mostHeld_ = static_cast<int>(decoding * cell.decodeLanes + 2 * prefilling * cell.prefillLanes);
}

int LoadTester::saturatingUsers() const {
  return 2 * mostHeld_ + extraQueued;
}

// Users beyond saturation wait as Little's law says.
SteadyState LoadTester::cellWith(int users, Seconds spacing) {
  const int simulated = std::min(users, saturatingUsers());
  auto found = runs_.find({simulated, spacing});
  if (found == runs_.end()) {
    const int round = countOf(service_.cell.requests);
    const int measured = ceilDiv(std::max(fewestMeasured, 2 * simulated), round) * round;
    const CellLoad load{.users = simulated,
                        .spacing = spacing,
                        .warmUp = 2 * simulated + extraWarmUpOfUsers,
                        .measured = measured};
    found =
        runs_.emplace(std::pair(simulated, spacing), runEngine(service_.cell, load, cancel_)).first;
  }
  SteadyState state = found->second;
  state.ttft = state.ttft.after(Seconds((users - simulated) * meanAnswer_ / state.tokensPerSecond));
  state.inFlight += users - simulated;
  return state;
}

Seconds LoadTester::spacingFor(double cells) {
  const Seconds spacing = hasGates_ ? service_.path.spacing() * cells : Seconds();
  if (spacing == Seconds()) return {};
  const double load = spacing.value() * cellWith(mostUsers, {}).tokensPerSecond / meanAnswer_;
  return load < leastQueueingLoad ? Seconds() : spacing;
}

LoadPoint LoadTester::judged(LoadPoint point) const {
  const LatencyTarget& target = service_.target;
  point.strain = std::max(point.ttft.at(target.percentile) / target.ttft,
                          point.tpot.at(target.percentile) / target.tpot);
  return point;
}

LoadPoint LoadTester::at(int users) {
  const Gate* gate = hasGates_ ? service_.path.fewestSessions() : nullptr;
  const double admitted = gate != nullptr ? std::min<double>(users, *gate->sessions) : users;
  const double cells = std::min(service_.cells, admitted);
  const Seconds spacing = spacingFor(cells);
  const double each = admitted / cells;
  const int most = static_cast<int>(std::ceil(each - roundingSlack));
  LoadPoint point{cellWith(most, spacing), 1.0 * users, users - admitted};
  if (const double withFewer = most - each; withFewer > roundingSlack) {
    const SteadyState fewer = cellWith(most - 1, spacing);
    point.tokensPerSecond += (fewer.tokensPerSecond - point.tokensPerSecond) * withFewer;
    point.running += (fewer.running - point.running) * withFewer;
  }
  point.tokensPerSecond *= cells;
  point.running *= cells;
  point.inFlight = admitted;
  return judged(point);
}

LoadPoint LoadTester::at(const Arrivals& arrivals) {
  const double cells = service_.cells;
  const Seconds spacing = spacingFor(cells);
  Arrivals own = arrivals;
  own.perSecond /= cells;
  LoadPoint point{cellWith(saturatingUsers(), spacing)};
  const double capacity = point.tokensPerSecond / meanAnswer_;
  point.isOverloaded = own.meanPerSecond() >= capacity;
  if (point.isOverloaded) {
    const double queued = (own.meanPerSecond() - capacity) * overloadHorizon.value();
    point.ttft = point.ttft.after(Seconds(queued / capacity));
    point.inFlight += queued;
  } else {
    const int warmUp = 2 * mostHeld_ + extraWarmUpOfArrivals;
    const double perPeriod = own.burst > 1 ? own.meanPerSecond() * own.period.value() : 1;
    const double wanted = std::max({4.0 * fewestMeasured, 2.0 * warmUp, 2 * perPeriod});
    const double measured =
        std::min<double>(std::ceil(wanted / perPeriod) * perPeriod, mostMeasured);
    point = {runEngine(service_.cell,
                       {.arrivals = own,
                        .spacing = spacing,
                        .warmUp = warmUp,
                        .measured = static_cast<int>(measured)},
                       cancel_)};
    // A stable queue answers what arrives; the run's own rate differs from that by chance only.
    point.tokensPerSecond = own.meanPerSecond() * meanAnswer_;
  }
  point.tokensPerSecond *= cells;
  point.running *= cells;
  point.users = point.inFlight *= cells;
  if (const Gate* gate = hasGates_ ? service_.path.fewestSessions() : nullptr) {
    // In a burst, sessions open faster until as many close.
    const double residence = point.inFlight / arrivals.meanPerSecond();
    const double inBurst = std::min(residence, arrivals.burstLength.value());
    const double peak =
        std::max(point.inFlight, arrivals.perSecond * (residence + (arrivals.burst - 1) * inBurst));
    point.refused = std::max(0.0, peak - *gate->sessions);
  }
  return judged(point);
}

int LoadTester::ceiling() {
  if (!service_.fits || !at(1).meetsTarget()) return 0;
  int within = 1;
  int past = std::max(2, static_cast<int>(service_.cells));
  while (at(past).meetsTarget()) {
    if (past == mostUsers) return past;
    within = std::exchange(past, std::min(2 * past, mostUsers));
  }
  while (past - within > 1) {
    const int middle = (within + past) / 2;
    (at(middle).meetsTarget() ? within : past) = middle;
  }
  return within;
}

double LoadTester::mostArrivals(Arrivals arrivals) {
  constexpr double precision = 0.01;
  constexpr double lowestShare = 1e-4;
  if (!service_.fits) return 0;
  const double capacity = cellWith(mostUsers, spacingFor(service_.cells)).tokensPerSecond /
                          meanAnswer_ * service_.cells;
  const double saturating = capacity * arrivals.perSecond / arrivals.meanPerSecond();
  double within = 0;
  for (double past = saturating;
       past - within > precision * past && past > lowestShare * saturating;) {
    arrivals.perSecond = (within + past) / 2;
    (at(arrivals).meetsTarget() ? within : past) = arrivals.perSecond;
  }
  return within;
}

void LoadTester::isolateCell() {
  service_.cells = 1;
  hasGates_ = false;
}

}  // namespace weft
