#include "simengine/network/gpu_family.h"

#include <algorithm>

namespace weft {

// Eight-GPU all-reduce in GB/s (Bekman, Machine Learning Engineering): a ring gets 235 of 300 on
// A100, 370 of 450 on H100 and 682 of 900 on B200. NVLS gets 480 and 838, for which a GPU sends
// 9/14 as many bytes. The MI300X figure is fitted to two servers at Oracle.
GpuInterconnect interconnectOf(const Part& gpu) {
  if (gpu.vendor == "AMD") return {GpuFamily::Instinct, 0.70, 0, true, 5};
  if (gpu.vendor != "NVIDIA") return {GpuFamily::Other, 0.79, 0, false, 5};
  if (gpu.gpu->fp8Peak == FlopRate()) return {GpuFamily::Ampere, 235.0 / 300, 0, false, 4};
  if (gpu.gpu->scaleUpRate < gigabytesPerSecond(900))
    return {GpuFamily::Hopper, 370.0 / 450, 480.0 / 370 * 9 / 14, false, 5};
  const int rack = gpu.model.startsWith("GB") ? 72 : 0;
  return {GpuFamily::Blackwell, 682.0 / 900, 838.0 / 682 * 9 / 14, false, 6, rack};
}

// Sixteen lanes. Generations 4 and 5 are fitted to large rings on A100 with 200G and on B200 with
// 400G NICs; generation 6 is taken as twice 5. A NIC has the generation that its rate needs.
ByteRate pcieRate(const GpuInterconnect& gpu, BitRate nicRate) {
  const int ofNic = nicRate <= gbps(200) ? 4 : nicRate <= gbps(400) ? 5 : 6;
  const int generation = std::min(gpu.pcieGeneration, ofNic);
  return gigabytesPerSecond(generation == 4 ? 23.3 : generation == 5 ? 49.1 : 98.2);
}

}  // namespace weft
