#pragma once

#include "model/catalog/part.h"

namespace weft {

/// How a generation of GPUs is attached, and what its links deliver in practice.
struct GpuInterconnect {
  GpuFamily family = GpuFamily::Other;
  double scaleUpEfficiency = 0;  ///< a ring's bus bandwidth in one server, over the link rate
  double nvlsEfficiency = 0;     ///< over that ring's rate; zero without NVLS
  bool isMesh = false;           ///< a link to each peer, with no switch
  int pcieGeneration = 0;
  int rackScaleGpus = 0;  ///< in one scale-up domain, where it spans servers
};

GpuInterconnect interconnectOf(const GpuSpec& gpu);

/// Payload that the PCIe path between a GPU and a NIC carries each way.
ByteRate pcieRate(const GpuInterconnect& gpu, BitRate nicRate);

}  // namespace weft
