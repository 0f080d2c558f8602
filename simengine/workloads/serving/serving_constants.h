#pragma once

namespace weft {

/// What `weft-bench fit serving` finds from the published runs in tests/reference.
struct ServingConstants {
  // Shares of the HBM rate that kernels achieve. Other GPUs are taken to do as Hopper does.
  double hopperMemory = 0;
  double blackwellMemory = 0;
  double instinctMemory = 0;
  // Shares of the peak that large multiplications sustain.
  double hopperMatrix = 0;
  double blackwellMatrix = 0;
  double instinctMatrix = 0;
  double fp4Quality = 0;        ///< of FP4's peak, over that share
  double groupedQuality = 0;    ///< of the experts' grouped multiplications, likewise
  double attentionQuality = 0;  ///< of attention, against the 16-bit peak, likewise
  double activationBytes = 0;   ///< that norms and casts move for an activation
  double routingBytes = 0;      ///< likewise to sort, copy and sum a routed token
  // What a layer's small kernels take, whatever their size. These differ with the engine.
  double vllmLayerMicroseconds = 0;
  double sglangLayerMicroseconds = 0;
  double tensorRtLayerMicroseconds = 0;
  double expertLayerMicroseconds = 0;  ///< more, where a layer routes its tokens
  double vllmKernelQuality = 0;        ///< of its multiplications, against the other engines'
  double allReduceMicroseconds = 0;    ///< the engines' own small one, inside a scale-up domain
  /// Steps with prompts are not replayed from a graph, so the host launches each layer's kernels.
  double denseLaunchMicroseconds = 0;
  double expertLaunchMicroseconds = 0;
  double sequenceMicroseconds = 0;  ///< to schedule, sample and stream each answer in a step
  double requestMilliseconds = 0;   ///< HTTP, the tokeniser and the queues between processes
  double handoverMilliseconds = 0;  ///< for two pools to agree on a KV transfer

  static const ServingConstants& shipped();
};

}  // namespace weft
