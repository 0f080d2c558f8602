#include "simengine/workloads/serving/serving_constants.h"

namespace weft {

const ServingConstants& ServingConstants::shipped() {
  static constexpr ServingConstants fitted{
      .hopperMemory = 0.85,
      .blackwellMemory = 0.8,
      .instinctMemory = 0.7,
      .hopperMatrix = 0.62,
      .blackwellMatrix = 0.55,
      .instinctMatrix = 0.4,
      .fp4Quality = 0.7,
      .groupedQuality = 0.6,
      .attentionQuality = 0.9,
      .activationBytes = 16,
      .routingBytes = 8,
      .vllmLayerMicroseconds = 45,
      .sglangLayerMicroseconds = 35,
      .tensorRtLayerMicroseconds = 35,
      .expertLayerMicroseconds = 50,
      .vllmKernelQuality = 0.85,
      .allReduceMicroseconds = 7,
      .denseLaunchMicroseconds = 400,
      .expertLaunchMicroseconds = 1500,
      .sequenceMicroseconds = 5,
      .requestMilliseconds = 40,
      .handoverMilliseconds = 80,
  };
  return fitted;
}

}  // namespace weft
