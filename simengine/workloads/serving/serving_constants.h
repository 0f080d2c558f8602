#pragma once

namespace weft {

/// What `weft-bench fit serving` finds from the published runs in tests/reference.
struct ServingConstants {
  // Shares of the HBM rate that kernels achieve. Other GPUs are taken to do as Hopper does.
  double hopperMemory = 0;
  double blackwellMemory = 0;
  double instinctMemory = 0;
  // Shares of the peak that large multiplications sustain. Others are efficiencyOf().
  double hopperMatrix = 0;
  double blackwellMatrix = 0;
  double instinctQuality = 0;   ///< of attention and grouped multiplications on AMD's GPUs
  double groupedQuality = 0;    ///< of the experts' grouped multiplications, over that share
  double attentionQuality = 0;  ///< of attention, against the 16-bit peak, likewise
  double activationBytes = 0;   ///< that norms and casts move for an activation
  double routingBytes = 0;      ///< likewise to sort, copy and sum a routed token
  double latentBytes = 0;       ///< likewise to spread a latent vector over a unit of head width
  // What a layer's small kernels take, whatever their size. These differ with the engine.
  double vllmLayerMicroseconds = 0;
  double sglangLayerMicroseconds = 0;
  double tensorRtLayerMicroseconds = 0;
  /// More, where a layer routes its tokens: at 8 TB/s of HBM, and longer on slower GPUs.
  double expertLayerMicroseconds = 0;
  double vllmKernelQuality = 0;      ///< of its multiplications, against the other engines'
  double allReduceMicroseconds = 0;  ///< the engines' own small one, inside a scale-up domain
  /// Steps with prompts are not replayed from a graph, so the host launches each layer's kernels.
  double denseLaunchMicroseconds = 0;
  double expertLaunchMicroseconds = 0;
  double sequenceMicroseconds = 0;  ///< to schedule, sample and stream each answer in a step
  double requestMilliseconds = 0;   ///< HTTP, the tokeniser and the queues between processes
  double handoverMilliseconds = 0;  ///< for two pools to agree on a KV transfer

  static const ServingConstants& shipped();
};

}  // namespace weft
