#include "simengine/workloads/serving/deployment.h"

#include <algorithm>
#include <cmath>

#include "model/core/integers.h"
#include "simengine/workloads/platform.h"

namespace weft {
namespace {

/// The CUDA context, graphs and communication buffers: see docs/accuracy.md.
constexpr Bytes fixedWorkspace = gigabytes(4);
constexpr double recurrentStateBytes = 2;

}  // namespace

int Deployment::gpuAt(const Pool& of, int replica, int stage, int shard) const {
  const int inGroup = replica % of.expert;
  return gpus[of.firstGpu +
              ((replica / of.expert * of.pipeline + stage) * of.expert + inGroup) * of.tensor +
              shard];
}

// Leviathan et al., "Fast inference from transformers via speculative decoding" (2023).
double Deployment::tokensPerStep() const {
  double tokens = 1;
  for (int draft = 1; draft <= draftTokens; ++draft) tokens += std::pow(draftAcceptance, draft);
  return tokens;
}

double Deployment::bytesPerExpertWeight() const {
  return bytesPerNumber(weightPrecision);
}

// Checkpoints with 4-bit experts keep their attention wider.
double Deployment::bytesPerSharedWeight() const {
  return std::max(bytesPerNumber(weightPrecision), model.expertLayers() > 0 ? 1.0 : 0.0);
}

int Deployment::layersPerStage(const ReplicaLayout& layout) const {
  return ceilDiv(model.layers, layout.pipeline);
}

// Embeddings and the output head stay in 16 bits. Drafts come from one further layer.
Bytes Deployment::weights(const ReplicaLayout& layout) const {
  const double inLayers = (sharedLayerParameters(model) * bytesPerSharedWeight() +
                           model.expertParameters() * bytesPerExpertWeight() / layout.expert) *
                          (layersPerStage(layout) + std::min(draftTokens, 1)) / model.layers;
  const double atEnds = 1.0 * model.hidden * model.vocabulary *
                        (layout.pipeline == 1 && !model.hasTiedEmbeddings ? 2 : 1);
  return Bytes((inLayers + 2 * atEnds) / layout.tensor);
}

// Every tensor-parallel GPU keeps the whole of a latent cache.
Bytes Deployment::cacheOf(const ReplicaLayout& layout, double tokens) const {
  const double attended = model.cachedNumbers(tokens) * bytesPerNumber(cachePrecision) /
                          (model.latent ? 1 : std::min(layout.tensor, model.kvHeads));
  const double recurrent = model.recurrentState() * recurrentStateBytes / layout.tensor;
  return Bytes(std::max(1.0, (attended + recurrent) * layersPerStage(layout) / model.layers));
}

// A step holds four hidden vectors and three feed-forward ones for each token, in 16 bits.
Bytes Deployment::cacheMemory(const ReplicaLayout& layout) const {
  const Bytes activations(2.0 * stepTokens *
                          (4.0 * model.hidden + 3 * model.activeFeedForward() / layout.tensor));
  return (gpu.memory - weights(layout) - fixedWorkspace - activations) * memoryUse;
}

double sharedLayerParameters(const ModelShape& model) {
  return model.parameters() - model.expertParameters() -
         1.0 * model.hidden * model.vocabulary * (model.hasTiedEmbeddings ? 1 : 2);
}

}  // namespace weft
