#pragma once

namespace weft {

/// What `weft-bench fit` finds from the published runs in tests/reference.
struct TrainingConstants {
  // Shares of the 16-bit peak that large multiplications sustain. Power limits them.
  double ampereMatrix = 0;
  double hopperMatrix = 0;
  double blackwellMatrix = 0;
  double instinctMatrix = 0;
  double ultraGain = 0;  ///< of B300 and GB300 over Blackwell, with their higher power limits
  // The same for fused attention with heads of 128.
  double hopperAttention = 0;
  double blackwellAttention = 0;
  // Of the narrow formats' peaks, over the share in 16 bits. They include casting and scaling.
  double fp8Quality = 0;
  double fp4Quality = 0;
  double coreMatrixQuality = 0;     ///< of plain Megatron Core, against NVIDIA's tuned recipes
  double fsdpAttentionQuality = 0;  ///< likewise
  // Bytes that norms, dropout and casts move for each activation of a forward pass.
  double unfusedBytes = 0;
  double fusedBytes = 0;
  double fsdpBytes = 0;
  double routingBytes = 0;  ///< likewise to sort, pad and weigh a routed token and its inner form
  double kernelMicroseconds = 0;  ///< a multiplication's launch and its last, part-filled wave
  double expertMicroseconds = 0;  ///< the part-filled tiles of each expert in a grouped one
  /// What the host takes to launch both passes of a layer of experts, whatever its size.
  double launchMilliseconds = 0;
  double overlapCost = 0;  ///< see StepSchedule

  static const TrainingConstants& shipped();
};

}  // namespace weft
