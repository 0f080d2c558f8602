#include "simengine/workloads/platform.h"

#include <algorithm>

#include "model/core/integers.h"

namespace weft {

Platform Platform::of(const Cluster& cluster, std::span<const int> gpus) {
  const int slowest =
      std::ranges::min(gpus, {}, [&](int gpu) { return cluster.serverOf(gpu).gpu->bf16Peak; });
  const Server& server = cluster.serverOf(slowest);
  Platform platform{.gpu = *server.gpu,
                    .gpus = countOf(gpus),
                    .domainGpus = 0,
                    .scaleUpRate = ByteRate(cluster.capacities[cluster.scaleUpOut(slowest)])};
  for (const Server& other : cluster.servers)
    platform.domainGpus += other.domain == server.domain ? other.gpus.count : 0;
  for (int nic = server.nics.first; nic < server.nics.end(); ++nic) {
    platform.networkRate += std::min(toByteRate(cluster.nics[nic].rate),
                                     ByteRate(cluster.capacities[cluster.pcieOut(nic)])) /
                            server.gpus.count;
  }
  // Without a link the job is unreachable, which the simulation says better than a plan can.
  if (platform.networkRate == ByteRate()) platform.networkRate = gigabytesPerSecond(1);
  return platform;
}

GpuEfficiency efficiencyOf(GpuFamily family) {
  switch (family) {
    case GpuFamily::Ampere:
      return {.matrix = 0.787, .attention = 0.62};
    case GpuFamily::Hopper:
      return {.matrix = 0.655, .attention = 0.63};
    case GpuFamily::Blackwell:
      return {.matrix = 0.62, .attention = 0.5};
    case GpuFamily::Instinct:
    case GpuFamily::Other:
      break;
  }
  return {.matrix = 0.5, .attention = 0.35};
}

}  // namespace weft
