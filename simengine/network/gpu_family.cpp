#include "simengine/network/gpu_family.h"

#include <algorithm>

namespace weft {
namespace {

/// The bus bandwidth of an all-reduce among eight GPUs, and the rate of their links, in GB/s.
struct MeasuredScaleUp {
  double link = 0;
  double ring = 0;
  double nvls = 0;  ///< zero where the switches cannot reduce
};

/// In an all-reduce among eight, a GPU sends 9/8 of the message with NVLS, and 14/8 in a ring.
constexpr double nvlsShareOfBytes = 9.0 / 14;

// NVIDIA's are from Bekman, Machine Learning Engineering.
MeasuredScaleUp measuredOn(GpuFamily family) {
  switch (family) {
    case GpuFamily::Ampere:
      return {.link = 300, .ring = 235};
    case GpuFamily::Hopper:
      return {.link = 450, .ring = 370, .nvls = 480};
    case GpuFamily::Blackwell:
      return {.link = 900, .ring = 682, .nvls = 838};
    case GpuFamily::Instinct:  // fitted to two MI300X servers at Oracle
      return {.link = 448, .ring = 0.70 * 448};
    case GpuFamily::Other:
      break;
  }
  return {.link = 100, .ring = 79};  // an assumption: about the mean of NVIDIA's
}

// Sixteen lanes. Generations 4 and 5 are fitted to large rings on A100 with 200G and on B200 with
// 400G NICs. Generation 3 is taken as half of 4, and 6 as twice 5.
constexpr ByteRate pcie4Rate = gigabytesPerSecond(23.3);
constexpr ByteRate pcie5Rate = gigabytesPerSecond(49.1);

}  // namespace

GpuInterconnect interconnectOf(const GpuSpec& gpu) {
  const MeasuredScaleUp measured = measuredOn(gpu.family);
  const bool isMesh = gpu.scaleUp == ScaleUp::Mesh;
  return {.family = gpu.family,
          .scaleUpEfficiency = measured.ring / measured.link,
          .nvlsEfficiency = isMesh ? 0 : measured.nvls / measured.ring * nvlsShareOfBytes,
          .isMesh = isMesh,
          .pcieGeneration = gpu.pcieGeneration,
          .rackScaleGpus = gpu.rackScaleGpus};
}

ByteRate pcieRate(const GpuInterconnect& gpu, BitRate nicRate) {
  // A NIC has the generation that its rate needs.
  const int ofNic = nicRate <= gbps(200) ? 4 : nicRate <= gbps(400) ? 5 : 6;
  const int generation = std::min(gpu.pcieGeneration, ofNic);
  if (generation <= 4) return generation == 4 ? pcie4Rate : pcie4Rate / 2;
  return generation == 5 ? pcie5Rate : pcie5Rate * 2;
}

}  // namespace weft
