#pragma once

#include <vector>

#include "simengine/workloads/serving/serving_constants.h"
#include "simengine/workloads/serving/serving_traffic.h"

namespace weft {

/// What one step of a replica works on.
struct Batch {
  double decodes = 0;
  double context = 0;        ///< the cached tokens that those attend to, in all
  double prefillTokens = 0;  ///< in chunks of prompts
  double prefillPairs = 0;   ///< of such a token and one before it
  double prefillsEnded = 0;
};

/// The step of replicas that share their experts.
struct GroupBatch {
  Batch most;  ///< that any replica has of each kind of work
  Batch all;

  void add(const Batch& batch);
};

struct StepTime {
  Seconds total;
  Seconds atPeakCompute;  ///< a mean GPU's FLOPs at the data sheet's rate
  Seconds atPeakMemory;   ///< its bytes likewise
  Seconds onLinks;
};

/// The time of a step, through all stages of a group: a roofline for each kind of kernel
/// (Williams, Waterman and Patterson, 2009), counted as in Pope et al., "Efficiently scaling
/// transformer inference" (2022). The busiest replica has n tokens, s of them sampled, c cached
/// tokens and q prefill pairs, and the group has N tokens:
///
///     T = L t + s h                    the layers' small kernels, and the host's work on answers
///       + knee(2 P n / F, P / B)       multiplying by the P weights that every token passes
///       + knee(2 X r(N) / Fx, X e(N) / B)   the busiest GPU's r copies of tokens, and the e
///       experts
///                                           of X weights that they touch
///       + knee(2 V s / F16, 2 V / B)   the output head, of V weights
///       + knee(D c / Fa, K c / B)      decode attention, against reading the KV cache
///       + A q / Fa                     prefill attention
///       + (M n + R r(N)) / B           norms, casts and routing
///       + Σ perPass × axis.at(n)       the collectives, as solved on the fabric
///
///     knee(a, b) = √(a² + b²)          a kernel hides the smaller only in part
///
/// A step with prompts takes at least as long as the host needs to launch it. Tokens choose their
/// experts at random, so r and e are the expected maxima of binomial counts. F, Fx, F16, Fa and B
/// are the rates that one GPU sustains. D is A, except in latent attention: there each head works
/// on the whole latent vector. Each draft token adds a token to check, and a pass through one layer
/// and the head.
class StepCost {
 public:
  /// Keeps those of the axes that are the pool's.
  StepCost(const Deployment& plan, const Pool& pool, const std::vector<AxisTimes>& axes,
           const ServingConstants& constants = ServingConstants::shipped());

  [[nodiscard]] StepTime of(const GroupBatch& batch) const;
  /// With this batch on every replica of the group.
  [[nodiscard]] StepTime ofEach(const Batch& batch) const;
  /// Sending a prompt's cache to the decode pool; zero unless this is the prefill pool.
  [[nodiscard]] Seconds kvTransfer(double tokens) const;
  [[nodiscard]] const std::vector<AxisTimes>& axes() const { return axes_; }

  /// For experiments: what if one resource were `factor` times as fast?
  void speedUpCompute(double factor);
  void speedUpMemory(double factor) { memoryRate_ = memoryRate_ * factor; }
  void speedUpLinks(double factor);

 private:
  struct ExpertLoad {
    double copies = 0;
    double touched = 0;
  };

  void setRates(const Deployment& plan, const ServingConstants& constants);
  void setWork(const Deployment& plan, const Pool& pool, const ServingConstants& constants);
  void setExperts(const Deployment& plan, const Pool& pool, const ServingConstants& constants);
  [[nodiscard]] ExpertLoad meanExpertLoad(double tokens) const;
  [[nodiscard]] ExpertLoad busiestOf(const ExpertLoad& mean) const;

  std::vector<AxisTimes> axes_;
  double replicas_;
  double drafts_;
  double layers_;  ///< as if every stage were the fullest, for which all wait
  FlopRate peak_;
  FlopRate widePeak_;
  FlopRate matrixRate_;
  FlopRate expertRate_;
  FlopRate wideRate_;
  FlopRate attentionRate_;
  ByteRate peakMemoryRate_;
  ByteRate memoryRate_;
  Seconds smallKernels_;
  Seconds launching_;
  Seconds perSequence_;
  // On one GPU of each stage, summed over the stages:
  Flops perToken_;
  Flops perCopy_;
  Flops perPrefillPair_;
  Flops perDecodePair_;
  Flops perLogits_;
  Bytes sharedWeights_;
  Bytes expertWeights_;  ///< of one expert of each layer
  Bytes headWeights_;
  Bytes cachePerToken_;
  Bytes activationsPerToken_;
  Bytes routingPerCopy_;
  // The experts lie on several holders, each of one GPU or more.
  double expertsOfHolder_ = 0;
  double copiesOfToken_ = 0;  ///< for one holder
  double logOfMiss_ = 0;      ///< of the chance that a token passes an expert by
  double deviations_ = 0;     ///< by which the busiest holder is above the mean
};

}  // namespace weft
