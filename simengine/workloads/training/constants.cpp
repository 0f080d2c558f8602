#include "simengine/workloads/training/constants.h"

namespace weft {

const TrainingConstants& TrainingConstants::shipped() {
  static constexpr TrainingConstants fitted{
      .ampereMatrix = 0.806,
      .hopperMatrix = 0.665,
      .blackwellMatrix = 0.534,
      .instinctMatrix = 0.69,
      .ultraGain = 1.2,
      .hopperAttention = 0.667,
      .blackwellAttention = 0.39,
      .fp8Quality = 0.935,
      .fp4Quality = 0.72,
      .coreMatrixQuality = 0.895,
      .fsdpAttentionQuality = 0.3,
      .unfusedBytes = 31,
      .fusedBytes = 16,
      .fsdpBytes = 49,
      .routingBytes = 24,
      .kernelMicroseconds = 63,
      .expertMicroseconds = 5,
      .launchMilliseconds = 8.2,
      .overlapCost = 0.35,
  };
  return fitted;
}

}  // namespace weft
