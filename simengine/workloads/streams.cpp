#include "simengine/workloads/streams.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "model/core/integers.h"
#include "model/core/random.h"
#include "simengine/collectives/phase.h"
#include "simengine/collectives/schedules.h"
#include "simengine/network/solved_traffic.h"
#include "simengine/transport/contention.h"

namespace weft {
namespace {

void appendStream(Streams& streams, Router& router, double rate) {
  FlowProblem holder({});
  const std::span<const Share> footprint = holder.footprint(router.addTransfer(holder, {}));
  streams.push_back({rate, {footprint.begin(), footprint.end()}});
}

/// Where the compute network ends for storage traffic.
struct StorageEnds {
  std::vector<int> nics;  ///< one on each leaf that has a storage node, to stand in for it
  bool isAboveLeaves = false;
};

StorageEnds storageEndsOf(const Cluster& cluster) {
  const Fabric& fabric = *cluster.fabric;
  std::set<int> switches;
  for (const Link& link : fabric.links) {
    if (fabric.devices[link.lower.device].role == Role::Storage &&
        fabric.devices[link.upper.device].network == Network::Compute)
      switches.insert(link.upper.device);
  }
  StorageEnds ends;
  for (int nic = 0; nic < countOf(cluster.nics); ++nic) {
    const std::vector<NicLink>& links = cluster.nics[nic].links;
    if (!links.empty() && switches.erase(cluster.receiverOn(links.front().outwards)) > 0)
      ends.nics.push_back(nic);
  }
  ends.isAboveLeaves = ends.nics.empty() && !switches.empty();
  return ends;
}

}  // namespace

Seconds Burst::delay(Seconds between, Seconds during) const {
  return std::max(Seconds(), during - between) * duty;
}

BurstyTraffic BurstyTraffic::of(Streams streams) {
  constexpr std::size_t mostBursts = 3;
  std::map<double, double> rateByDuty;
  for (const Stream& stream : streams) {
    if (stream.duty > 0 && stream.duty < 1) rateByDuty[stream.duty] += stream.rate;
  }
  std::vector<std::pair<double, double>> largest(rateByDuty.begin(), rateByDuty.end());
  std::ranges::stable_sort(largest, std::greater(), &std::pair<double, double>::second);
  largest.resize(std::min(largest.size(), mostBursts));
  BurstyTraffic traffic;
  for (const auto& [duty, rate] : largest) traffic.bursts.push_back({duty});
  for (Stream& stream : streams) {
    const auto burst = std::ranges::find(traffic.bursts, stream.duty, &Burst::duty);
    if (burst == traffic.bursts.end())
      traffic.steady.push_back(std::move(stream));
    else
      burst->streams.push_back({stream.rate / stream.duty, std::move(stream.footprint)});
  }
  for (Burst& burst : traffic.bursts) append(burst.streams, traffic.steady);
  return traffic;
}

Seconds delayInBursts(Router& router, const RoutingOptions& options,
                      const std::vector<Collective>& collectives, Seconds between,
                      const BurstyTraffic& traffic, const CancelToken& cancel) {
  Seconds delay;
  for (const Burst& burst : traffic.bursts) {
    LaidPhase phase = layPhase(router, options, collectives, cancel);
    addStreams(phase.problem, burst.streams);
    const PhaseResult during{phase.timesGiven(solveTraffic(router, phase.problem, cancel))};
    delay += burst.delay(between, during.slowest());
  }
  return delay;
}

void append(Streams& streams, const Streams& more) {
  streams.insert(streams.end(), more.begin(), more.end());
}

void addStreams(FlowProblem& problem, const Streams& streams) {
  for (const Stream& stream : streams)
    problem.add({.size = stream.rate * endlessStream.value(), .rateLimit = stream.rate},
                stream.footprint);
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
  const StorageEnds ends = storageEndsOf(cluster);
  std::size_t turn = 0;
  for (const int server : servers) {
    const IndexRange nics = cluster.servers[server].nics;
    const IndexRange opposite =
        cluster.servers[(server + countOf(cluster.servers) / 2) % countOf(cluster.servers)].nics;
    if (nics.count == 0 || (ends.nics.empty() && opposite.count == 0)) continue;
    const int own = nics.first;
    int other = ends.nics.empty() ? opposite.first : ends.nics[turn++ % ends.nics.size()];
    if (other == own) other = opposite.first;
    if (other == own || other >= countOf(cluster.nics) || !router.findRoute(own, other)) continue;
    router.connect(isWrite ? own : other, isWrite ? other : own, ~std::uint64_t{0});
    appendStream(streams, router, total.value() / countOf(servers));
    // The far NIC only stands in for a storage node, so what lies beyond the node's switch carries
    // none of this.
    std::erase_if(streams.back().footprint, [&](const Share& share) {
      const int resource = share.resource;
      if (resource >= cluster.directedLinks())
        return resource == cluster.pcieIn(other) || resource == cluster.pcieOut(other);
      const int outwards = isWrite ? resource : reversed(resource);
      return ends.isAboveLeaves
                 ? outwards == downwards(linkOf(resource))
                 : cluster.fabric->devices[cluster.receiverOn(outwards)].role == Role::Server;
    });
  }
  return streams;
}

}  // namespace weft
