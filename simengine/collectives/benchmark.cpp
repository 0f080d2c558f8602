#include "simengine/collectives/benchmark.h"

#include "model/base/tr.h"
#include "simengine/routing/placement.h"

namespace weft {

std::vector<Bytes> usualMessageSizes() {
  std::vector<Bytes> sizes;
  for (int power = 10; power <= 34; power += 2) sizes.emplace_back(std::ldexp(1.0, power));
  return sizes;
}

CollectiveBenchmark benchmarkCollective(const Fabric& fabric, const Settings& settings, Op op,
                                        Algorithm algorithm, const std::vector<Bytes>& sizes,
                                        const CancelToken& cancel) {
  const Cluster cluster = buildCluster(fabric, settings);
  if (cluster.gpuCount() < 2) throw InputError(Tr::tr("A collective needs at least two GPUs."));
  Router router(cluster);
  const Collective collective{op, algorithm, sizes.back(),
                              placeRanks(cluster, cluster.gpuCount(), settings)};
  PhaseResult phase = simulatePhase(router, RoutingOptions::from(settings, cluster.transport),
                                    {&collective, 1}, cancel);

  // The schedule is the same at every size, so the transfers' time is in proportion to it.
  CollectiveBenchmark benchmark{.loads = std::move(phase.loads)};
  for (const Bytes size : sizes) {
    const CollectiveTime time{phase.times[0].transfer * (size / collective.size),
                              phase.times[0].latency};
    const ByteRate bandwidth = size / time.total();
    benchmark.rows.push_back({size, chooseAlgorithm(collective), time, bandwidth,
                              bandwidth * busFactor(op, cluster.gpuCount())});
  }
  return benchmark;
}

}  // namespace weft
