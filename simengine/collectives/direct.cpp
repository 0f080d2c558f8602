#include <algorithm>

#include "simengine/collectives/schedules.h"

namespace weft {
namespace {

/// Adds the path from one GPU to another, and returns its latency.
Seconds connectGpus(Router& router, int from, int to) {
  const Cluster& cluster = router.cluster();
  if (cluster.serverOfGpu[from] == cluster.serverOfGpu[to]) {
    router.addResource(cluster.scaleUpOut(from), 1);
    router.addResource(cluster.scaleUpIn(to), 1);
    return latency::scaleUpHop;
  }
  const IndexRange fromNics = cluster.nicsOf(from);
  const IndexRange toNics = cluster.nicsOf(to);
  if (fromNics.count == 0 || toNics.count == 0) {
    throw Unreachable(cluster, cluster.serverOfGpu[from], cluster.serverOfGpu[to]);
  }
  const int turn = from + to;
  const std::uint64_t label = std::uint64_t{1} * from * cluster.gpuCount() + to;
  return latency::network(cluster, router.connect(fromNics.first + turn % fromNics.count,
                                                  toNics.first + turn % toNics.count, label));
}

std::vector<std::vector<int>> gpusByLeaf(const Cluster& cluster, const std::vector<int>& gpus,
                                         bool isAggregated) {
  std::map<int, std::vector<int>> byKey;
  for (const int gpu : gpus) {
    const IndexRange nics = cluster.nicsOf(gpu);
    const int leaf = nics.count > 0 ? cluster.nics[nics.first].links.front().peerSwitch : -1;
    byKey[isAggregated ? leaf : gpu].push_back(gpu);
  }
  std::vector<std::vector<int>> sets;
  sets.reserve(byKey.size());
  for (auto& [key, set] : byKey) sets.push_back(std::move(set));
  return sets;
}

}  // namespace

Seconds addSendRecv(FlowProblem& problem, Router& router, const Collective& collective) {
  const std::vector<int>& gpus = collective.gpus;
  Seconds slowest;
  for (std::size_t rank = 0; rank < gpus.size(); ++rank) {
    slowest = std::max(slowest, connectGpus(router, gpus[rank], gpus[(rank + 1) % gpus.size()]));
    router.addTransfer(problem, {collective.size.value()});
  }
  return latency::launch + slowest;
}

Seconds addAllToAll(FlowProblem& problem, Router& router, const Collective& collective,
                    bool isAggregated, const CancelToken& cancel) {
  const auto sets = gpusByLeaf(router.cluster(), collective.gpus, isAggregated);
  Seconds slowest;
  for (const std::vector<int>& senders : sets) {
    for (const std::vector<int>& receivers : sets) {
      cancel.throwIfCancelled();
      for (const int from : senders) {
        for (const int to : receivers) {
          if (from != to) slowest = std::max(slowest, connectGpus(router, from, to));
        }
      }
      router.addTransfer(problem, {collective.size.value() / countOf(collective.gpus)});
    }
  }
  return latency::launch + slowest;
}

}  // namespace weft
