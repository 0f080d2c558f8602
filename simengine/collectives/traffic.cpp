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
#include "simengine/transport/connection.h"

namespace weft {
namespace {

/// A flow is one RDMA connection, unless channels were asked for and get paths of their own.
int channelsOfFlow(const Cluster& cluster, const RoutingOptions& options) {
  return usesAllPaths(options.balancing) ? 1 : cluster.library.channels.value_or(1);
}

/// The transfer is that of one channel, and the footprint that of all.
Transfer layFlow(Router& router, const TrafficFlow& flow, std::size_t index,
                 RoutedTraffic::Flow& laid) {
  const Cluster& cluster = router.cluster();
  GpuConnection connection{.from = flow.from, .to = flow.to, .label = index, .spine = flow.spine};
  if (cluster.serverOf(flow.from).domain == cluster.serverOf(flow.to).domain) {
    connectGpus(router, connection);
    laid.roundTrip = ccl::traitsOf(Protocol::Simple).ringLocalHop;
    return {flow.size.value(), flow.start.value()};
  }
  std::tie(laid.fromNic, laid.toNic) = nicsFor(cluster, connection);
  // Where rails are not joined, a flow changes rail inside its server.
  connection.mayRelay = !router.findRoute(laid.fromNic, laid.toNic);
  laid.fromNic = nicsFor(cluster, connection).first;
  const int channels = flow.isPinned() ? 1 : channelsOfFlow(cluster, router.options());
  for (int channel = 0; channel < channels; ++channel) {
    connection.label = index * channels + channel;
    laid.route = connectGpus(router, connection).value_or(Route());
  }
  laid.roundTrip = roundTripOf(laid.route);
  const ByteRate mostOfSend =
      channelRate(cluster.library, ChannelUse::SendRecv, Protocol::Simple, laid.route) *
      sendRecvChannels(cluster.library, cluster.nics[laid.fromNic].rate);
  Transfer transfer{flow.size.value() / channels, flow.start.value()};
  // A limit that cannot bind would only cost the solver time.
  if (mostOfSend < toByteRate(cluster.nics[laid.fromNic].rate))
    transfer.rateLimit = mostOfSend.value() / channels;
  return transfer;
}

void shareAmongChannels(std::vector<Path>& paths) {
  double channels = 0;
  for (const Path& path : paths) channels += path.share;
  for (Path& path : paths) path.share /= std::max(1.0, std::round(channels));
}

}  // namespace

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
  const Cluster& cluster = router.cluster();
  const int each = channelsOfFlow(cluster, options) * options.flowsPerConnection();
  if (const qint64 routes = qint64{countOf(flows)} * each; routes > limit::flows)
    refuse(refusal::tooManyFlows, {Value::count(routes), Value::count(limit::flows)});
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
    router.addTransfer(routed.problem, layFlow(router, flows[index], index, routed.flows[index]));
  }
  if (countOf(flows) > mostExactFlows) routed.problem.allowGroupedFinishes(usualGroupingWindow);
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
    shareAmongChannels(result.flows[i].paths);
  }
  return result;
}

}  // namespace weft
