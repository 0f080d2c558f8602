#include "simengine/workloads/training/kernels.h"

#include "simengine/workloads/platform.h"

namespace weft {
namespace {

// Fitted:
constexpr double fp8Efficiency = 0.90;                // against the same GPU's in 16 bits
constexpr Seconds kernelOverhead = microseconds(30);  // the launch and the last, part-filled wave
constexpr double bytesPerAttentionScore = 16;         // through softmax and dropout, if not fused
// Counted:
constexpr int multiplicationsPerLayer = 4;
constexpr double bytesPerLogit = 10;
constexpr double optimiserBytesPerParameter = 30;  // Adam reads and writes its state
/// Fused attention computes the scores again for the backward pass (FlashAttention).
constexpr double fusedBackward = 2.5;

}  // namespace

StackTraits traitsOf(SoftwareStack stack) {
  switch (stack) {
    case SoftwareStack::Megatron:  // Megatron-LM of 2021 and 2022
      return {.memoryPasses = 26.5};
    case SoftwareStack::MegatronCore:
      return {.matrixQuality = 0.90,
              .memoryPasses = 21,
              .gradientBytes = 4,
              .hasFusedAttention = true,
              .overlapsTraffic = true,
              .overlapsTensor = true,
              .usualZero = 1};
    case SoftwareStack::Nemo:  // with NVIDIA's benchmark recipes
      return {.memoryPasses = 21,
              .hasFusedAttention = true,
              .overlapsTraffic = true,
              .overlapsTensor = true,
              .usualZero = 1};
    case SoftwareStack::Fsdp:  // as LLM Foundry ran it in 2023
      return {.attentionQuality = 0.45,
              .memoryPasses = 62,
              .hasFusedAttention = true,
              .overlapsTraffic = true,
              .usualZero = 3};
  }
  return {};
}

KernelTimes kernelTimes(const Job& job, const GpuSpec& gpu) {
  const ModelShape& model = job.model;
  const StackTraits stack = traitsOf(job.stack);
  const GpuEfficiency efficiency = efficiencyOf(gpu.family);
  const bool usesFp8 = job.precision == Precision::Fp8 && gpu.fp8Peak > FlopRate();
  const FlopRate wideRate = gpu.bf16Peak * (efficiency.matrix * stack.matrixQuality);
  const FlopRate matrixRate =
      usesFp8 ? wideRate * (gpu.fp8Peak / gpu.bf16Peak * fp8Efficiency) : wideRate;
  const double tokens = job.localTokens();
  const double ownTokens = tokens / job.tensor;
  const double headWeights = 1.0 * model.hidden * model.vocabulary;

  const double activeWeights = (model.activeMatrixParameters() - headWeights) / model.layers;
  const double heldWeights = (model.experts ? job.expertParametersPerGpu() / job.layersPerStage()
                                            : activeWeights / job.tensor);
  const Seconds matrices = Flops(2 * activeWeights * ownTokens) / matrixRate +
                           Bytes(2 * heldWeights) / gpu.memoryRate +
                           kernelOverhead * (multiplicationsPerLayer * (model.experts ? 2 : 1));

  // Without fusing, the masked half of the scores is computed too, and all go through memory.
  const Flops causal(2 * model.attentionWidth() * job.sequence * ownTokens);
  const Seconds attention =
      stack.hasFusedAttention
          ? causal / (gpu.bf16Peak * (efficiency.attention * stack.attentionQuality))
          : causal * 2 / wideRate +
                Bytes(bytesPerAttentionScore * model.heads * job.sequence * ownTokens) /
                    gpu.memoryRate;
  const Seconds attentionBackward = attention * (stack.hasFusedAttention ? fusedBackward : 2);

  // A feed-forward activation is touched about a quarter as often as one of the residual stream.
  const double activations = model.hidden * (job.isSequenceParallel ? ownTokens : tokens) +
                             model.activeFeedForward() * (model.isGated ? 1.5 : 1) / 4 * ownTokens;
  const Seconds elementwise = Bytes(stack.memoryPasses * activations) / gpu.memoryRate;

  KernelTimes times{.forward = matrices + attention + elementwise,
                    .matrices = matrices * 3,
                    .attention = attention + attentionBackward};
  if (job.recompute == Recompute::Full) times.recomputed = times.forward;
  if (job.recompute == Recompute::Selective && !stack.hasFusedAttention)
    times.recomputed = attention;
  times.backward = (matrices + elementwise) * 2 + attentionBackward + times.recomputed;
  times.head = 3 * (Flops(2 * headWeights * ownTokens) / wideRate +
                    Bytes(bytesPerLogit * model.vocabulary * ownTokens) / gpu.memoryRate);
  const double updated =
      job.zero == 0 ? job.denseParametersPerGpu() + job.expertParametersPerGpu()
                    : (job.denseParametersPerGpu() + job.expertParametersPerGpu() * job.expert) /
                          job.replicas();
  times.optimiser = Bytes(optimiserBytesPerParameter * updated) / gpu.memoryRate;
  times.atPeak = model.trainingFlopsPerToken(job.sequence) *
                 (1.0 * job.sequence * job.batch / job.gpus()) /
                 (usesFp8 ? gpu.fp8Peak : gpu.bf16Peak);
  return times;
}

}  // namespace weft
