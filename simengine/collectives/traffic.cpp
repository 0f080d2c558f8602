#include "simengine/collectives/traffic.h"

#include <algorithm>

#include <QScopeGuard>

#include "model/checks/simulation/traffic.h"
#include "model/core/limits.h"
#include "model/core/random.h"
#include "model/core/value.h"
#include "simengine/collectives/constants.h"
#include "simengine/collectives/schedules.h"
#include "simengine/transport/congestion.h"

namespace weft {

std::vector<TrafficFlow> makeTraffic(const Cluster& cluster, TrafficPattern pattern, Bytes size,
                                     std::uint64_t seed, int degree) {
  std::vector<int> gpus;
  for (int gpu = 0; gpu < cluster.gpuCount(); ++gpu) {
    if (cluster.serverOf(gpu).isUp) gpus.push_back(gpu);
  }
  const int count = countOf(gpus);
  if (count < 2) refuse(refusal::tooFewGpusForTraffic);
  const int receiver = gpus.front();
  if (pattern != TrafficPattern::Bisection) Random(seed).shuffle(gpus);
  std::vector<TrafficFlow> flows;
  if (pattern == TrafficPattern::Incast) {
    std::erase(gpus, receiver);
    std::ranges::stable_partition(gpus, [&](int gpu) {
      return cluster.serverOf(gpu).domain != cluster.serverOf(receiver).domain;
    });
    for (int i = 0; i < std::min(degree, count - 1); ++i)
      flows.push_back({gpus[i], receiver, size});
    return flows;
  }
  const int distance = pattern == TrafficPattern::Bisection ? count / 2 : 1;
  for (int i = 0; i < count; ++i) flows.push_back({gpus[i], gpus[(i + distance) % count], size});
  return flows;
}

RoutedTraffic routeTraffic(Router& router, RoutingOptions options,
                           std::span<const TrafficFlow> flows, const CancelToken& cancel) {
  const int each = usesAllPaths(options.balancing) ? 1 : options.queuePairs;
  if (const qint64 routes = qint64{countOf(flows)} * each; routes > limit::flows)
    refuse(refusal::tooManyFlows, {Value::count(routes), Value::count(limit::flows)});
  const Cluster& cluster = router.cluster();
  if (std::ranges::any_of(flows, &TrafficFlow::isPinned)) options.mayPoolLinks = false;
  router.setOptions(options);
  RoutedTraffic routed{FlowProblem(cluster.capacities),
                       std::vector<RoutedTraffic::Flow>(flows.size())};
  std::size_t index = 0;
  router.setWatcher([&](int /*fromNic*/, int /*toNic*/, std::span<const Share> links) {
    if (usesAllPaths(options.balancing) && !flows[index].isPinned()) return;
    Path& path = routed.flows[index].paths.emplace_back(Path{.share = links.front().share});
    path.links.reserve(links.size());
    for (const Share& link : links) path.links.push_back(link.resource);
  });
  const auto unwatch = qScopeGuard([&] { router.setWatcher({}); });
  for (; index < flows.size(); ++index) {
    cancel.throwIfCancelled();
    const TrafficFlow& flow = flows[index];
    RoutedTraffic::Flow& laid = routed.flows[index];
    GpuConnection connection{.from = flow.from, .to = flow.to, .label = index, .spine = flow.spine};
    if (cluster.serverOf(flow.from).domain != cluster.serverOf(flow.to).domain) {
      std::tie(laid.fromNic, laid.toNic) = nicsFor(cluster, connection);
      // Where rails are not joined, a flow changes rail inside its server.
      connection.mayRelay = !router.findRoute(laid.fromNic, laid.toNic);
      laid.fromNic = nicsFor(cluster, connection).first;
    }
    const std::optional<Route> route = connectGpus(router, connection);
    laid.route = route.value_or(Route());
    laid.roundTrip =
        route ? hostLatency + route->latency * 2 : ccl::traitsOf(Protocol::Simple).ringLocalHop;
    router.addTransfer(routed.problem, {flow.size.value(), flow.start.value()});
  }
  return routed;
}

TrafficResult simulateTraffic(Router& router, const RoutingOptions& options,
                              std::span<const TrafficFlow> flows, const CancelToken& cancel) {
  RoutedTraffic routed = routeTraffic(router, options, flows, cancel);
  TrafficResult result{.flows = std::move(routed.flows)};
  result.solved = solveFlows(router, std::move(routed.problem), result.flows, cancel);
  for (std::size_t i = 0; i < flows.size(); ++i) {
    result.finish.push_back(Seconds(result.solved.finish[i]) + result.flows[i].roundTrip);
    result.last = std::max(result.last, result.finish.back());
  }
  return result;
}

}  // namespace weft
