#include "simengine/workloads/serving/load_tester.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "model/core/integers.h"

namespace weft {
namespace {

/// Beyond twice this, a cell's users are rounded down by less than one in as many.
constexpr int exactUsers = 256;
/// Bounds a run's time and memory. Further users wait.
constexpr int mostHeldInCell = 1 << 19;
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

}  // namespace

LoadTester::LoadTester(Service service, CancelToken cancel)
    : service_(std::move(service)), cancel_(std::move(cancel)) {
  const ServingCell& cell = service_.cell;
  const RequestMix mix{.requests = cell.requests};
  meanAnswer_ = mix.meanAnswer();
  const auto heldBy = [&](const SchedulerLimits& limits) {
    const double inCache = limits.cacheTokens / (mix.meanPrompt() + meanAnswer_ / 2) + 1;
    return std::min<double>(inCache, std::min(limits.stepSequences, limits.stepTokens));
  };
  double held = heldBy(cell.decode.limits) * cell.decode.schedulers();
  if (const auto& pool = cell.prefill) {
    const double inStep = pool->limits.stepTokens / mix.meanPrompt() + 1;
    held += 2 * std::min(heldBy(pool->limits), inStep) * pool->schedulers();
  }
  // Others are in the front end or between the pools, for as many steps as that takes.
  const Seconds away = cell.requestDelay + (cell.prefill ? cell.handover : Seconds());
  const double stepsAway = away / cell.decode.cost.ofEach({.decodes = 1}).total;
  held *= 1 + std::min(1.0, stepsAway / meanAnswer_);
  mostHeld_ = static_cast<int>(std::min<double>(held, mostHeldInCell));
}

int LoadTester::simulatedOf(int users) const {
  if (users >= saturatingUsers()) return saturatingUsers();
  const auto coarse = static_cast<int>(std::bit_floor(static_cast<unsigned>(users))) / exactUsers;
  return users - users % std::max(1, coarse);
}

int LoadTester::saturatingUsers() const {
  return 2 * mostHeld_ + extraQueued;
}

// Users beyond saturation wait as Little's law says.
SteadyState LoadTester::cellWith(int users, Seconds spacing) {
  const int simulated = simulatedOf(users);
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
  const int queued = std::max(0, users - saturatingUsers());
  state.ttft = state.ttft.after(Seconds(queued * meanAnswer_ / state.tokensPerSecond));
  state.inFlight += users - simulated;
  return state;
}

// No cell does better than with full batches of answers and no prompts.
double LoadTester::mostRequestsPerSecond() const {
  const CellPool& pool = service_.cell.decode;
  const double decodes = 1.0 * mostHeld_ / pool.schedulers();
  return mostHeld_ * pool.limits.tokensPerStep / meanAnswer_ /
         pool.cost.ofEach({.decodes = decodes}).total.value();
}

Seconds LoadTester::spacingFor(double cells) const {
  const Seconds spacing = hasGates_ ? service_.path.spacing() * cells : Seconds();
  if (spacing == Seconds()) return {};
  const double load = spacing.value() * mostRequestsPerSecond();
  return load < leastQueueingLoad ? Seconds() : spacing;
}

LoadPoint LoadTester::judged(LoadPoint point) const {
  const LatencyTarget& target = service_.target;
  point.benchmarkTtft = point.ttft.mean;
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

// The first rounds are run from rest, and the others are taken to be steady.
LoadPoint LoadTester::benchmarked(int users) {
  constexpr int unsettledRounds = 2;
  LoadPoint point = at(users);
  const double cells = std::min(service_.cells, point.inFlight);
  const int each = static_cast<int>(std::ceil(point.inFlight / cells - roundingSlack));
  const int simulated = simulatedOf(each);
  const int rounds = std::min(unsettledRounds, service_.requestsPerUser);
  const Seconds spacing = spacingFor(cells);
  const Seconds opening = openingTtft(
      service_.cell, {.users = simulated, .spacing = spacing, .measured = rounds * simulated},
      cancel_);
  const Seconds rush = opening - cellWith(simulated, spacing).ttft.mean;
  point.benchmarkTtft += std::max(Seconds(), rush) * rounds / service_.requestsPerUser;
  return point;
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

int LoadTester::ceiling(int guess, double precision) {
  if (!service_.fits || !at(1).meetsTarget()) return 0;
  int within = 1;
  int past = std::clamp(std::max(guess, static_cast<int>(service_.cells)), 2, mostUsers);
  while (at(past).meetsTarget()) {
    if (past == mostUsers) return past;
    within = std::exchange(past, std::min(2 * past, mostUsers));
  }
  while (past - within > std::max(1.0, precision * within)) {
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
