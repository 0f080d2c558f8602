#include "simengine/workloads/serving/serving_constants.h"

namespace weft {

const ServingConstants& ServingConstants::shipped() {
  static constexpr ServingConstants fitted{
      .hopperMemory = 0.827,
      .blackwellMemory = 0.801,
      .instinctMemory = 0.576,
      .hopperMatrix = 0.738,
      .blackwellMatrix = 0.571,
      .instinctQuality = 0.338,
      .groupedQuality = 0.364,
      .attentionQuality = 1.09,
      .activationBytes = 37.9,
      .routingBytes = 13,
      .latentBytes = 100,
      .vllmLayerMicroseconds = 63.9,
      .sglangLayerMicroseconds = 34.1,
      .tensorRtLayerMicroseconds = 45.9,
      .expertLayerMicroseconds = 77.6,
      .vllmKernelQuality = 0.746,
      .allReduceMicroseconds = 3,
      .denseLaunchMicroseconds = 494,
      .expertLaunchMicroseconds = 1340,
      .sequenceMicroseconds = 2.71,
      .requestMilliseconds = 26.4,
      .handoverMilliseconds = 116,
  };
  return fitted;
}

}  // namespace weft
