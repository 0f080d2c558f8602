#include "simengine/study/failures/probe_traffic.h"

#include <numeric>

#include "model/core/random.h"
#include "simengine/collectives/schedules.h"
#include "simengine/transport/congestion.h"
#include "simengine/workloads/training/training.h"

namespace weft {
namespace {

bool leavesDomain(const Cluster& cluster, GpuPair pair) {
  return cluster.serverOf(pair.from).domain != cluster.serverOf(pair.to).domain;
}

/// False, with nothing laid, if there is no way.
bool layPair(Router& router, GpuPair pair) {
  const Cluster& cluster = router.cluster();
  GpuConnection connection{pair.from, pair.to};
  if (leavesDomain(cluster, pair)) {
    if (cluster.nicsOf(pair.from).count == 0 || cluster.nicsOf(pair.to).count == 0) return false;
    const auto hasWay = [&] {
      const auto [from, to] = nicsFor(cluster, connection);
      return router.findRoute(from, to).has_value();
    };
    // Where rails are not joined, a flow changes rail inside its server.
    connection.mayRelay = !hasWay();
    if (connection.mayRelay && !hasWay()) return false;
  }
  connectGpus(router, connection);
  return true;
}

}  // namespace

std::vector<RoutingOptions> routingsOf(const Settings& settings, const Cluster& cluster) {
  const RoutingOptions given = RoutingOptions::from(settings, cluster);
  std::vector<RoutingOptions> all(given.isRandom() ? settings.get(setting::hashSeeds) : 1);
  for (int run = 0; run < countOf(all); ++run) all[run] = given.forRun(run);
  return all;
}

SeedUse seedUseFor(const Settings& settings, const Cluster& cluster) {
  return cluster.gpuCount() > mostGpusWithAllSeeds && !settings.isSet(setting::hashSeeds) &&
                 routingsOf(settings, cluster).size() > 1
             ? SeedUse::Sparing
             : SeedUse::All;
}

double PairRun::meanRate(IndexRange pairs) const {
  return std::accumulate(rates.begin() + pairs.first, rates.begin() + pairs.end(), 0.0) /
         pairs.count;
}

std::vector<bool> PairRun::linksUsedBy(const Cluster& cluster, IndexRange pairs) const {
  std::vector<bool> isUsed(cluster.capacities.size());
  for (int pair = pairs.first; pair < pairs.end(); ++pair) {
    if (transfers[pair] < 0) continue;
    for (const Share& share : solved.problem.footprint(transfers[pair]))
      isUsed[share.resource] = true;
  }
  std::vector<bool> links(cluster.fabric->links.size());
  for (int link = 0; link < cluster.directedLinks(); ++link) {
    if (isUsed[solved.isPooled ? cluster.graph->poolOf(link) : link]) links[linkOf(link)] = true;
  }
  return links;
}

PairRun runPairs(const Cluster& cluster, const RoutingOptions& options,
                 std::span<const GpuPair> pairs, const CancelToken& cancel) {
  constexpr Bytes size = gigabytes(1);
  Router router(cluster);
  router.setOptions(options);
  FlowProblem problem(cluster.capacities);
  PairRun run;
  for (const GpuPair pair : pairs) {
    cancel.throwIfCancelled();
    run.transfers.push_back(layPair(router, pair) ? router.addTransfer(problem, {size.value()})
                                                  : -1);
  }
  // Each pair's own rate counts, so pauses are followed to their victims. No paths are kept.
  run.solved = solveFlows(router, std::move(problem), {}, cancel);
  for (const int transfer : run.transfers)
    run.rates.push_back(transfer < 0 ? 0 : size.value() / run.solved.finish[transfer]);
  return run;
}

std::vector<GpuPair> randomPairs(const Cluster& cluster, std::vector<int> gpus,
                                 std::uint64_t seed) {
  Random(seed).shuffle(gpus);
  std::vector<GpuPair> pairs;
  for (std::size_t i = 0; i < gpus.size(); ++i) {
    if (const GpuPair pair{gpus[i], gpus[(i + 1) % gpus.size()]}; leavesDomain(cluster, pair))
      pairs.push_back(pair);
  }
  return pairs;
}

std::vector<GpuPair> incastPairs(const Cluster& cluster, std::vector<int> gpus, int senders,
                                 std::uint64_t seed) {
  Random(seed).shuffle(gpus);
  std::vector<GpuPair> pairs;
  for (int i = 0; i < countOf(gpus); ++i) {
    if (const GpuPair pair{gpus[i], gpus[i - i % (senders + 1)]}; leavesDomain(cluster, pair))
      pairs.push_back(pair);
  }
  return pairs;
}

std::vector<std::vector<int>> probeTenants(const Cluster& cluster, const TrainingResult* training,
                                           TenantSplit split) {
  std::vector<std::vector<int>> tenants;
  if (training != nullptr && training->tenants.size() > 1) {
    for (const Tenant& tenant : training->tenants) tenants.push_back(tenant.gpus);
    return tenants;
  }
  tenants.resize(2);
  const int domains = cluster.servers.back().domain + 1;
  for (int gpu = 0; gpu < cluster.gpuCount(); ++gpu) {
    const int domain = cluster.serverOf(gpu).domain;
    tenants[split == TenantSplit::Halves ? 2 * domain / domains : domain % 2].push_back(gpu);
  }
  return tenants;
}

}  // namespace weft
