#include "simengine/workloads/training/constants.h"

namespace weft {

const TrainingConstants& TrainingConstants::shipped() {
  static constexpr TrainingConstants fitted{
      .ampereMatrix = 0.828,
      .hopperMatrix = 0.668,
      .blackwellMatrix = 0.531,
      .instinctMatrix = 0.674,
      .ultraGain = 1.22,
      .hopperAttention = 0.693,
      .blackwellAttention = 0.429,
      .fp8Quality = 0.938,
      .fp4Quality = 0.722,
      .coreMatrixQuality = 0.86,
      .fsdpAttentionQuality = 0.25,
      .unfusedBytes = 33.5,
      .fusedBytes = 17.1,
      .fsdpBytes = 43.1,
      .routingBytes = 20,
      .kernelMicroseconds = 77.2,
      .expertMicroseconds = 15.5,
      .launchMilliseconds = 7.09,
      .overlapCost = 0.256,
  };
  return fitted;
}

}  // namespace weft
