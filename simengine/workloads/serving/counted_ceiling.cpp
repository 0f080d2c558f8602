#include "simengine/workloads/serving/counted_ceiling.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "simengine/network/router.h"

namespace weft {
namespace {

/// Sixteen lanes of PCIe 5 feed 400 Gb/s, and each generation doubles that.
BitRate fastestNicFor(const GpuInterconnect& gpu) {
  return gbps(400) * std::exp2(gpu.pcieGeneration - 5);
}

Cluster withFastestNics(Cluster cluster) {
  cluster.congestion = {};
  for (int index = 0; index < countOf(cluster.nics); ++index) {
    Nic& nic = cluster.nics[index];
    const GpuInterconnect& gpu = cluster.servers[nic.server].interconnect;
    const BitRate fastest = fastestNicFor(gpu);
    if (nic.links.empty() || nic.rate >= fastest) continue;
    for (const NicLink& link : nic.links) {
      cluster.capacities[link.outwards] *= fastest / nic.rate;
      // Back to back, the other NIC raises its own direction.
      if (link.peerSwitch >= 0) cluster.capacities[reversed(link.outwards)] *= fastest / nic.rate;
    }
    nic.rate = fastest;
    for (const int resource : {cluster.pcieOut(index), cluster.pcieIn(index)})
      cluster.capacities[resource] = pcieRate(gpu, fastest).value();
  }
  return cluster;
}

}  // namespace

std::optional<Service> onFullFabric(const Service& drawn, const Cluster& cluster,
                                    const Deployment& plan, const RequestMix& mix,
                                    const Settings& settings, const CancelToken& cancel) {
  if (!plan.hasPools() ||
      std::ranges::none_of(drawn.cell.decode.cost.axes(), &AxisTimes::crossesFabric))
    return std::nullopt;
  const Cluster full = withFastestNics(cluster);
  RoutingOptions options = RoutingOptions::from(settings, full).sprayed();
  options.hasIdealUplinks = true;
  Router router(full);
  return Service::of(plan, timeServingAxes(router, options, plan, {}, cancel), mix, drawn.path,
                     settings);
}

int mostUsersUpTo(LoadTester& tester, int limit) {
  // Chance makes the percentiles of neighbouring loads differ by a few percent.
  int users = limit;
  for (int step = 1; users > 0 && !tester.at(users).meetsTarget(); step *= 2)
    users = std::max(0, users - step);
  return users;
}

int countedCeiling(LoadTester& tester, const std::optional<Service>& full,
                   const CancelToken& cancel, int guess, double precision) {
  const int drawn = tester.ceiling(guess, precision);
  if (!full || drawn == 0) return drawn;
  const int onFull = LoadTester(*full, cancel).ceiling(guess, precision);
  return mostUsersUpTo(tester, std::min(drawn, onFull));
}

}  // namespace weft
