#pragma once

#include <vector>

#include "simengine/workloads/serving/serving_traffic.h"

namespace weft {

/// Fitted to tests/reference/inference.csv by `weft-bench serving-fit`.
struct EngineConstants {
  double matrixQuality = 0.91;     ///< in FP8, against the GPU's efficiency in 16 bits
  double memoryEfficiency = 0.92;  ///< the share of the HBM rate that kernels achieve
  double memoryPasses = 15.6;      ///< bytes that norms and casts move for an activation
  double layerMicroseconds = 71;   ///< a layer's launches and part-filled waves
};

/// What one step of a replica works on.
struct Batch {
  double decodes = 0;
  double context = 0;        ///< the cached tokens that those attend to, in all
  double prefillTokens = 0;  ///< in chunks of prompts
  double prefillPairs = 0;   ///< of such a token and one before it
  double prefillsEnded = 0;
};

struct StepTime {
  Seconds total;
  Seconds atPeakCompute;  ///< its FLOPs at the data sheet's rate
  Seconds atPeakMemory;   ///< its bytes likewise
  Seconds onLinks;
};

/// The time of a step, through all stages of a replica: a roofline for each kind of kernel
/// (Williams, Waterman and Patterson, 2009), counted as in Pope et al., "Efficiently scaling
/// transformer inference" (2022). With n = decodes + prefill tokens, s = decodes + prefills ended,
/// c cached tokens and q prefill pairs:
///
///     T = L t                          launches, for L layers (twice for one with experts)
///       + knee(2 P n / F, W(n) / B)    multiplying by the P active weights
///       + knee(2 V s / F16, 2 V / B)   the output head, of V weights
///       + max(A c / Fa, K c / B)       decode attention, against reading the KV cache
///       + A q / Fa                     prefill attention
///       + (M n + 12 vocabulary s) / B  norms, casts and sampling
///       + Σ perPass × axis.at(n)       the collectives, as solved on the fabric
///
///     knee(a, b) = √(a² + b²)          a kernel hides the smaller only in part
///     W(n) = shared + routed × (1 − (1 − active / experts)^(n × ep))
///
/// F, F16, Fa and B are the rates that one GPU sustains: multiplying in the model's precision and
/// in 16 bits, in attention, and from HBM. A is 4 FLOPs for each layer and unit of attention width,
/// K the KV cache's bytes for a token, and M those of its activations. All work is one GPU's share.
class StepCost {
 public:
  StepCost(const Deployment& plan, std::vector<AxisTimes> axes,
           const EngineConstants& constants = {});

  [[nodiscard]] StepTime of(const Batch& batch) const;
  /// Sending a prompt's cache to the decode pool; zero without one.
  [[nodiscard]] Seconds kvTransfer(double tokens) const;
  [[nodiscard]] int layers() const { return layers_; }
  [[nodiscard]] const std::vector<AxisTimes>& axes() const { return axes_; }

  /// For experiments: what if one resource were `factor` times as fast?
  void speedUpCompute(double factor);
  void speedUpMemory(double factor) { memoryRate_ = memoryRate_ * factor; }
  void speedUpLinks(double factor);

 private:
  std::vector<AxisTimes> axes_;
  int layers_;
  FlopRate peak_;
  FlopRate widePeak_;
  FlopRate matrixRate_;
  FlopRate wideRate_;
  FlopRate attentionRate_;
  ByteRate peakMemoryRate_;
  ByteRate memoryRate_;
  Seconds overhead_;
  // On one GPU of each stage, summed over the stages:
  Flops perToken_;
  Flops perPair_;
  Flops perLogits_;
  Bytes sharedWeights_;
  Bytes expertWeights_;
  Bytes headWeights_;
  Bytes cachePerToken_;
  Bytes activationsPerToken_;
  Bytes logits_;
  double missesAnExpert_ = 1;  ///< the chance of one token on each replica of the group
};

}  // namespace weft
