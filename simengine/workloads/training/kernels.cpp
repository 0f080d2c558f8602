#include "simengine/workloads/training/kernels.h"

#include <algorithm>
#include <cmath>

#include "simengine/workloads/platform.h"

namespace weft {
namespace {

// Counted:
constexpr int multiplicationsPerLayer = 4;
constexpr int multiplicationsPerExpert = 2;
constexpr double bytesPerAttentionScore = 16;  // through softmax and dropout, if not fused
constexpr double bytesPerLogit = 10;
constexpr double optimiserTrafficBytes = 30;  // Adam reads and writes a parameter's state
/// Fused attention computes the scores again for the backward pass (FlashAttention).
constexpr double fusedBackward = 2.5;
/// With heads of this size, the softmax is taken to be half of fused attention's time.
constexpr double balancedHeadSize = 128;

/// NVLink-C2C carries 450 GB/s each way for a Grace and its two GPUs.
constexpr ByteRate coherentHostRate = gigabytesPerSecond(225);
/// Of 16 lanes of PCIe 4. Each generation doubles it.
constexpr ByteRate pcie4HostRate = gigabytesPerSecond(25);

struct Rates {
  FlopRate wide;  ///< of multiplications in 16 bits
  FlopRate matrix;
  FlopRate attention;
  double activationBytes = 0;
};

/// Where no published run bears on a share, it is serving's assumption.
GpuEfficiency fittedEfficiency(const GpuSpec& gpu, const TrainingConstants& constants) {
  const GpuEfficiency assumed = efficiencyOf(gpu.family);
  switch (gpu.family) {
    case GpuFamily::Ampere:
      return {constants.ampereMatrix, assumed.attention};
    case GpuFamily::Hopper:
      return {constants.hopperMatrix, constants.hopperAttention};
    case GpuFamily::Blackwell:
      return {constants.blackwellMatrix * (gpu.attentionSpeedup > 1 ? constants.ultraGain : 1),
              constants.blackwellAttention};
    case GpuFamily::Instinct:
      return {constants.instinctMatrix, assumed.attention};
    case GpuFamily::Other:
      break;
  }
  return assumed;
}

Rates ratesOf(const Job& job, const GpuSpec& gpu, const TrainingConstants& constants) {
  GpuEfficiency share = fittedEfficiency(gpu, constants);
  double activationBytes = constants.fusedBytes;
  if (job.stack == SoftwareStack::Megatron) activationBytes = constants.unfusedBytes;
  if (job.stack == SoftwareStack::MegatronCore) share.matrix *= constants.coreMatrixQuality;
  if (job.stack == SoftwareStack::Fsdp) {
    share.attention *= constants.fsdpAttentionQuality;
    activationBytes = constants.fsdpBytes;
  }
  const Precision precision = usablePrecision(gpu, job.precision);
  const double quality = precision == Precision::Fp4     ? constants.fp4Quality
                         : bytesPerNumber(precision) < 2 ? constants.fp8Quality
                                                         : 1;
  // There is one exponential for each score, however wide the heads are.
  const double headSize =
      job.model.latent ? job.model.attentionWidth() / job.model.heads : job.model.headSize;
  const double softmax = balancedHeadSize / headSize / gpu.attentionSpeedup;
  return {.wide = gpu.bf16Peak * share.matrix,
          .matrix = peakOf(gpu, precision) * (share.matrix * quality),
          .attention = gpu.bf16Peak * (share.attention * 2 / (1 + softmax)),
          .activationBytes = activationBytes};
}

LayerTimes forwardTimes(const Job& job, const GpuSpec& gpu, const Rates& rates,
                        const TrainingConstants& constants) {
  const ModelShape& model = job.model;
  const double tokens = job.localTokens();
  const double ownTokens = tokens / job.tensor;
  const Seconds launch = microseconds(constants.kernelMicroseconds);
  const auto multiplying = [&](double activeWeights, double heldWeights) {
    return Flops(2 * activeWeights * ownTokens) / rates.matrix +
           Bytes(2 * heldWeights) / gpu.memoryRate;
  };

  LayerTimes times;
  double weights =
      (model.activeMatrixParameters() - 1.0 * model.hidden * model.vocabulary) / model.layers;
  if (const double share = job.expertShare(); share > 0) {
    const ExpertShape& experts = *model.experts;
    const double all = model.expertParameters() / model.layers;
    const double active = all * experts.active / experts.routed;
    const double busiest = job.busiestExpertLoad();
    const double held = 1.0 * experts.routed / job.expert;
    weights -= active;
    times.experts = multiplying(active * busiest, all / job.expert / job.expertTensor) +
                    (launch + microseconds(constants.expertMicroseconds) * held) *
                        (multiplicationsPerExpert * share);
    // Each GPU that shares an expert sorts all of its tokens, and has a part of its width.
    const double numbers =
        experts.active * (1.0 * model.hidden * job.expertTensor + experts.width) * ownTokens;
    times.routing = Bytes(constants.routingBytes * numbers * busiest * share) / gpu.memoryRate;
    times.launches = microseconds(1e3 * constants.launchMilliseconds) * (share / 3);
  }
  times.matrices = multiplying(weights, weights / job.tensor) + launch * multiplicationsPerLayer;

  // Without fusing, the masked half of the scores is computed too, and all go through memory.
  const Flops causal(4 * (model.causalWidth(job.sequence) + model.recurrentState()) / model.layers *
                     ownTokens);
  times.attention = traitsOf(job).hasFusedAttention
                        ? causal / rates.attention
                        : causal * 2 / rates.wide + Bytes(bytesPerAttentionScore * model.heads *
                                                          job.sequence * ownTokens) /
                                                        gpu.memoryRate;

  // A feed-forward activation is touched about a quarter as often as one of the residual stream.
  const double activations = model.hidden * (job.isSequenceParallel ? ownTokens : tokens) +
                             model.activeFeedForward() * (model.isGated ? 1.5 : 1) / 4 * ownTokens;
  times.elementwise = Bytes(rates.activationBytes * activations) / gpu.memoryRate;
  return times;
}

Seconds recomputedTime(const Job& job, const LayerTimes& forward, const Rates& rates) {
  if (job.recompute == Recompute::Full) return {};
  Seconds time;
  if (job.recompute == Recompute::Selective && !traitsOf(job).hasFusedAttention)
    time = forward.attention;
  if (!job.isPartlyRecomputed) return time;
  if (const auto& latent = job.model.latent) {
    const double expansion =
        job.model.attentionWidth() * (latent->queryRank + 2 * latent->keyValueRank);
    time += Flops(2 * expansion * job.localTokens() / job.tensor) / rates.matrix;
  }
  // Norms and activation functions are about half of what is not a multiplication.
  return time + forward.elementwise / 2;
}

ByteRate hostRateOf(const GpuSpec& gpu) {
  constexpr int newestHostPcie = 5;
  if (hasCoherentHost(gpu)) return coherentHostRate;
  return pcie4HostRate * std::exp2(std::min(gpu.pcieGeneration, newestHostPcie) - 4);
}

}  // namespace

StackTraits traitsOf(const Job& job) {
  switch (job.stack) {
    case SoftwareStack::Megatron:  // of 2021 and 2022; with BF16 it sums gradients in FP32
      return {.gradientBytes = job.precision == Precision::Fp16 ? 2.0 : 4.0};
    case SoftwareStack::MegatronCore:
      return {.gradientBytes = 4,
              .hasFusedAttention = true,
              .overlapsTraffic = true,
              .overlapsTensor = true,
              .usualZero = 1};
    case SoftwareStack::Nemo:  // with NVIDIA's benchmark recipes
      return {.hasFusedAttention = true,
              .overlapsTraffic = true,
              .overlapsTensor = true,
              .usualZero = 1};
    case SoftwareStack::Fsdp:
      return {.hasFusedAttention = true, .overlapsTraffic = true, .usualZero = 3};
  }
  return {};
}

bool hasCoherentHost(const GpuSpec& gpu) {
  return gpu.family == GpuFamily::Blackwell && gpu.rackScaleGpus > 0;
}

KernelTimes kernelTimes(const Job& job, const GpuSpec& gpu, const TrainingConstants& constants) {
  const ModelShape& model = job.model;
  const Rates rates = ratesOf(job, gpu, constants);
  const LayerTimes forward = forwardTimes(job, gpu, rates, constants);
  KernelTimes times{.forward = forward,
                    .backward = {.matrices = forward.matrices * 2,
                                 .attention = forward.attention *
                                              (traitsOf(job).hasFusedAttention ? fusedBackward : 2),
                                 .elementwise = forward.elementwise * 2,
                                 .routing = forward.routing * 2,
                                 .experts = forward.experts * 2,
                                 .launches = forward.launches * 2},
                    .recomputed = recomputedTime(job, forward, rates),
                    .overlapCost = constants.overlapCost};
  if (job.offloadedShare > 0) {
    const Seconds copy = job.keptOfLayer() * job.offloadedShare / hostRateOf(gpu);
    for (LayerTimes* pass : {&times.forward, &times.backward})
      pass->elementwise += copy - std::min(copy, pass->onGpu()) * (1 - constants.overlapCost);
  }

  const double logits = job.localTokens() / job.tensor * model.vocabulary;
  times.head = (Flops(2 * logits * model.hidden) / rates.wide +
                Bytes(bytesPerLogit * logits) / gpu.memoryRate) *
               (3 * (1 + job.predictionLayers));

  const double updated = job.updatedParametersPerGpu();
  times.optimiser = Bytes(optimiserTrafficBytes * updated) / gpu.memoryRate;
  if (job.offload == Offload::Optimiser)
    times.optimiser += Bytes(optimiserStateBytes * updated) / hostRateOf(gpu);

  times.atPeak = model.trainingFlopsPerToken(job.sequence) *
                 (1.0 * job.sequence * job.batch / job.gpus()) / peakOf(gpu, job.precision);
  return times;
}

}  // namespace weft
