#include "simengine/workloads/platform.h"

#include <algorithm>

#include "model/core/integers.h"
#include "simengine/network/router.h"

namespace weft {

Platform Platform::of(const Cluster& cluster, std::span<const int> gpus) {
  const int slowest =
      std::ranges::min(gpus, {}, [&](int gpu) { return cluster.serverOf(gpu).gpu->bf16Peak; });
  const Server& server = cluster.serverOf(slowest);
  Platform platform{.gpu = *server.gpu,
                    .gpus = countOf(gpus),
                    .domainGpus = 0,
                    .scaleUpRate = ByteRate(cluster.capacities[cluster.scaleUpOut(slowest)])};
  std::vector<int> inDomain(cluster.servers.size());
  for (const int gpu : gpus) ++inDomain[cluster.serverOf(gpu).domain];
  for (const int count : inDomain) {
    if (count > 0) ++platform.domainsBySize[count];
  }
  const int largest = static_cast<int>(std::ranges::max_element(inDomain) - inDomain.begin());
  for (const Server& other : cluster.servers)
    platform.domainGpus += other.domain == largest ? other.gpus.count : 0;
  for (int nic = server.nics.first; nic < server.nics.end(); ++nic) {
    platform.networkRate += std::min(toByteRate(cluster.nics[nic].rate),
                                     ByteRate(cluster.capacities[cluster.pcieOut(nic)])) /
                            server.gpus.count;
  }
  // Without a link the job is unreachable, which the simulation says better than a plan can.
  if (platform.networkRate == ByteRate()) platform.networkRate = gigabytesPerSecond(1);
  const Server& last = cluster.serverOf(gpus.back());
  const Server& first = cluster.serverOf(gpus.front());
  if (first.domain != last.domain && first.nics.count > 0 && last.nics.count > 1)
    platform.joinsRails =
        Router(cluster).findRoute(first.nics.first, last.nics.end() - 1).has_value();
  return platform;
}

int Platform::gpusInGroupsOf(int group) const {
  int usable = 0;
  for (const auto& [size, domains] : domainsBySize) usable += size / group * group * domains;
  return usable;
}

Precision usablePrecision(const GpuSpec& gpu, Precision precision) {
  if (precision == Precision::Fp16 || precision == Precision::Bf16) return precision;
  if (gpu.fp8Peak == FlopRate()) return Precision::Bf16;
  // Tensor cores learnt to scale blocks together with FP4.
  return gpu.fp4Peak == FlopRate() ? Precision::Fp8 : precision;
}

FlopRate peakOf(const GpuSpec& gpu, Precision precision) {
  const Precision usable = usablePrecision(gpu, precision);
  if (usable == Precision::Fp4) return gpu.fp4Peak;
  return usable == Precision::Fp8 || usable == Precision::Mxfp8 ? gpu.fp8Peak : gpu.bf16Peak;
}

double bytesPerNumber(Precision precision) {
  switch (precision) {
    case Precision::Fp8:
      return 1;
    case Precision::Mxfp8:
      return 1 + 1.0 / 32;
    case Precision::Fp4:
      return 0.5 + 1.0 / 16;
    case Precision::Fp16:
    case Precision::Bf16:
      break;
  }
  return 2;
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
