#include "simengine/workloads/streams.h"

#include <set>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "simengine/collectives/schedules.h"
#include "simengine/network/solved_traffic.h"

namespace weft {
namespace {

void appendStream(Streams& streams, Router& router, double rate) {
  FlowProblem holder({});
  const std::span<const Share> footprint = holder.footprint(router.addTransfer(holder, {}));
  streams.push_back({rate, {footprint.begin(), footprint.end()}});
}

}  // namespace

void append(Streams& streams, const Streams& more) {
  streams.insert(streams.end(), more.begin(), more.end());
}

void addStreams(FlowProblem& problem, const Streams& streams) {
  constexpr double endless = 1e9;  // seconds
  for (const Stream& stream : streams)
    problem.add({.size = stream.rate * endless, .rateLimit = stream.rate}, stream.footprint);
}

LinkLoads loadsOf(const Streams& streams, Seconds duration, const Router& router,
                  const RoutingOptions& options) {
  SolvedTraffic traffic{.problem = FlowProblem(router.cluster().capacities),
                        .finish = std::vector<double>(streams.size()),
                        .options = options,
                        .isPooled = router.poolsLinks()};
  for (const Stream& stream : streams)
    traffic.problem.add({.size = stream.rate * duration.value()}, stream.footprint);
  LinkLoads loads = measureLoads(router.cluster(), traffic);
  loads.duration = duration;
  return loads;
}

Streams busyStreams(Router& router, const RoutingOptions& options, std::vector<int> gpus,
                    std::uint64_t seed) {
  const Cluster& cluster = router.cluster();
  Random(seed).shuffle(gpus);
  router.setOptions(options);
  Streams streams;
  for (std::size_t i = 0; i < gpus.size(); ++i) {
    const GpuConnection connection{gpus[i], gpus[(i + 1) % gpus.size()], i};
    if (cluster.serverOf(connection.from).domain == cluster.serverOf(connection.to).domain)
      continue;
    const auto [from, to] = nicsFor(cluster, connection);
    connectGpus(router, {connection.from, connection.to, i, !router.findRoute(from, to)});
    appendStream(streams, router, toByteRate(cluster.nics[from].rate).value());
  }
  return streams;
}

Streams storageStreams(Router& router, const RoutingOptions& options, const std::vector<int>& gpus,
                       ByteRate total, bool isWrite) {
  const Cluster& cluster = router.cluster();
  std::set<int> servers;
  for (const int gpu : gpus) servers.insert(cluster.serverOfGpu[gpu]);
  router.setOptions(options);
  Streams streams;
  for (const int server : servers) {
    const int far = (server + countOf(cluster.servers) / 2) % countOf(cluster.servers);
    if (far == server || cluster.servers[server].nics.count == 0 ||
        cluster.servers[far].nics.count == 0)
      continue;
    const int own = cluster.servers[server].nics.first;
    const int other = cluster.servers[far].nics.first;
    if (!router.findRoute(own, other)) continue;
    router.connect(isWrite ? own : other, isWrite ? other : own, ~std::uint64_t{0});
    appendStream(streams, router, total.value() / countOf(servers));
    // The far server only stands in for a storage node, so its own link carries none of this.
    std::erase_if(streams.back().footprint, [&](const Share& share) {
      if (share.resource >= cluster.directedLinks())
        return share.resource == cluster.pcieIn(other) || share.resource == cluster.pcieOut(other);
      const int device = cluster.servers[far].device;
      return cluster.senderOn(share.resource) == device ||
             cluster.receiverOn(share.resource) == device;
    });
  }
  return streams;
}

}  // namespace weft
