#include "simengine/workloads/training/job.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "simengine/workloads/training/kernels.h"

namespace weft {
namespace {

double embeddingParameters(const ModelShape& model) {
  return 1.0 * model.hidden * model.vocabulary * (model.hasTiedEmbeddings ? 1 : 2);
}

}  // namespace

int Job::rank(int tensorIndex, int replica, int stage) const {
  if (outerAxis == OuterAxis::Pipeline)
    return (stage * replicas() + replica) * tensor + tensorIndex;
  // The ranks that exchange keys or experts' tokens stay together.
  const int together = expert % context == 0 ? expert : context;
  return ((replica / together * pipeline + stage) * together + replica % together) * tensor +
         tensorIndex;
}

int Job::microBatches() const {
  return ceilDiv(ceilDiv(batch, microBatch), data);
}

double Job::steps() const {
  return std::ceil(tokens / batch / sequence);
}

int Job::layersPerStage() const {
  return ceilDiv(model.layers, pipeline);
}

int Job::layersPerChunk() const {
  return ceilDiv(layersPerStage(), chunks);
}

double Job::expertParametersPerGpu() const {
  return model.expertParameters() * layersPerStage() / model.layers / tensor / expert;
}

double Job::denseParametersPerGpu() const {
  const double inLayers =
      model.parameters() - model.expertParameters() - embeddingParameters(model);
  const double atEnds =
      pipeline == 1 ? embeddingParameters(model) : 1.0 * model.hidden * model.vocabulary;
  return (inLayers * layersPerStage() / model.layers + atEnds) / tensor;
}

// Two bytes of weight and twelve of optimiser (the ZeRO paper, arXiv 1910.02054).
Bytes Job::stateMemory() const {
  const auto bytesPerParameter = [&](double shards) {
    const double gathered = zero >= 3 && shards > 1 ? 2 * 2.0 / layersPerStage() : 0;
    return 2 / (zero >= 3 ? shards : 1) + traitsOf(stack).gradientBytes / (zero >= 2 ? shards : 1) +
           12 / (zero >= 1 ? shards : 1) + gathered;
  };
  return Bytes(denseParametersPerGpu() * bytesPerParameter(replicas()) +
               expertParametersPerGpu() * bytesPerParameter(1.0 * replicas() / expert));
}

// Korthikanti et al., arXiv 2205.05198, section 4.
Bytes Job::activationMemory() const {
  const double hidden = model.hidden;
  const double shared = isSequenceParallel ? tensor : 1;
  const bool isFused = traitsOf(stack).hasFusedAttention;
  // Fusing keeps no dropout masks, and FP8 keeps the multiplications' inputs in one byte.
  const double savedByFp8 = precision == Precision::Fp8 ? 1 : 0;
  const double ofResidual = ((isFused ? 8 : 10) - 2 * savedByFp8) * hidden;
  const double ofAttention =
      4 * model.attentionWidth() + 2 * model.keyValueWidth() +
      (!isFused && recompute == Recompute::None ? 5.0 * model.heads * sequence : 0);
  const double ofFeedForward = ((model.isGated ? 6 : 4) - savedByFp8) * model.activeFeedForward();
  const double layer =
      localTokens() * (ofResidual / shared + (ofAttention + ofFeedForward) / tensor);
  const double interleaved = chunks > 1 ? 1 + (pipeline - 1.0) / (pipeline * chunks) : 1;
  const double layersInFlight =
      layersPerStage() * std::min<double>(pipeline * interleaved, microBatches());
  const double logits = pipeline == 1 ? 4 * localTokens() * model.vocabulary / tensor : 0;
  if (recompute != Recompute::Full) return Bytes(layer * layersInFlight + logits);
  return Bytes(2 * localTokens() * hidden / shared * layersInFlight + layer + logits);
}

bool Job::fitsIn(const GpuSpec& gpu) const {
  return memoryPerGpu() <= gpu.memory * usableGpuMemory;
}

}  // namespace weft
