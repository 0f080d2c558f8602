#include "simengine/workloads/training/job.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/integers.h"
#include "simengine/workloads/platform.h"
#include "simengine/workloads/training/kernels.h"

namespace weft {
namespace {

double embeddingParameters(const ModelShape& model) {
  return 1.0 * model.hidden * model.vocabulary * (model.hasTiedEmbeddings ? 1 : 2);
}

// Korthikanti et al., arXiv 2205.05198, section 4.
Bytes layerActivations(const Job& job) {
  const ModelShape& model = job.model;
  const bool isFused = traitsOf(job).hasFusedAttention;
  // A multiplication keeps its input in its own format, unless a norm or an activation function
  // makes that again. Fusing keeps no dropout masks.
  const double narrow = std::min(2.0, std::ceil(bytesPerNumber(job.precision) - 0.25));
  const double input = job.isPartlyRecomputed ? 0 : narrow;
  const double ofResidual = ((isFused ? 4 : 6) + 2 * input) * model.hidden;

  const double width = model.attentionWidth();
  double ofAttention = 4 * width + 2 * model.keyValueWidth();
  if (model.latent) ofAttention += job.isPartlyRecomputed ? -2 * width : 4 * width;
  if (!isFused && job.recompute == Recompute::None) ofAttention += 5.0 * model.heads * job.sequence;

  const double busiest = job.busiestExpertLoad();
  double ofFeedForward = ((model.isGated ? 4 : 2) + input) * model.activeFeedForward() * busiest;
  if (model.experts)
    ofFeedForward += narrow * model.hidden * model.experts->active * job.expertShare() *
                     job.expertTensor * busiest;
  return Bytes(job.localTokens() * (ofResidual / (job.isSequenceParallel ? job.tensor : 1) +
                                    (ofAttention + ofFeedForward) / job.tensor));
}

}  // namespace

int Job::rank(int tensorIndex, int replica, int stage) const {
  if (outerAxis == OuterAxis::Pipeline)
    return (stage * replicas() + replica) * tensor + tensorIndex;
  // The ranks that exchange keys or experts' tokens stay together.
  const int together = std::lcm(tensor * context, expertGroup()) / tensor;
  return ((replica / together * pipeline + stage) * together + replica % together) * tensor +
         tensorIndex;
}

int Job::microBatches() const {
  return ceilDiv(ceilDiv(batch, microBatch), data);
}

double Job::steps() const {
  return std::ceil(tokens / batch / sequence);
}

double Job::expertShare() const {
  return 1.0 * model.expertLayers() / model.layers;
}

ExpertRouting Job::expertRouting() const {
  if (!model.experts) return {.dispatcher = dispatcher};
  return {.dispatcher = dispatcher,
          .experts = model.experts->routed,
          .chosen = model.experts->active,
          .groups = model.experts->groups,
          .chosenGroups = model.experts->activeGroups};
}

int Job::layersPerStage() const {
  return ceilDiv(allLayers(), pipeline);
}

int Job::layersPerChunk() const {
  return ceilDiv(layersPerStage(), chunks);
}

double Job::expertParametersPerGpu() const {
  return model.expertParameters() * layersPerStage() / model.layers / expertGroup();
}

double Job::denseParametersPerGpu() const {
  const double inLayers =
      model.parameters() - model.expertParameters() - embeddingParameters(model);
  const double atEnds =
      pipeline == 1 ? embeddingParameters(model) : 1.0 * model.hidden * model.vocabulary;
  return (inLayers * layersPerStage() / model.layers + atEnds) / tensor;
}

double Job::updatedParametersPerGpu() const {
  if (zero == 0) return denseParametersPerGpu() + expertParametersPerGpu();
  return (denseParametersPerGpu() * tensor + expertParametersPerGpu() * expertGroup()) /
         gpusPerStage();
}

// Two bytes of weight, the gradient and the optimiser (the ZeRO paper, arXiv 1910.02054).
Bytes Job::stateMemory() const {
  const auto bytesPerParameter = [&](double shards) {
    const double gathered = zero >= 3 && shards > 1 ? 2 * 2.0 / layersPerStage() : 0;
    const double optimiser = offload == Offload::Optimiser ? 0 : optimiserStateBytes;
    return 2 / (zero >= 3 ? shards : 1) + traitsOf(*this).gradientBytes / (zero >= 2 ? shards : 1) +
           optimiser / (zero >= 1 ? shards : 1) + gathered;
  };
  return Bytes(denseParametersPerGpu() * bytesPerParameter(replicas()) +
               expertParametersPerGpu() * bytesPerParameter(1.0 * gpusPerStage() / expertGroup()));
}

Bytes Job::keptOfLayer() const {
  if (recompute != Recompute::Full) return layerActivations(*this);
  return Bytes(2 * localTokens() * model.hidden / (isSequenceParallel ? tensor : 1));
}

Bytes Job::activationMemory() const {
  const double interleaved = chunks > 1 ? 1 + (pipeline - 1.0) / (pipeline * chunks) : 1;
  const double layersInFlight =
      layersPerStage() * std::min<double>(pipeline * interleaved, microBatches());
  const Bytes logits(pipeline == 1 ? 4 * localTokens() * model.vocabulary / tensor : 0);
  const bool keepsAll = recompute != Recompute::Full && offloadedShare == 0;
  return keptOfLayer() * (layersInFlight * (1 - offloadedShare)) + logits +
         (keepsAll ? Bytes() : layerActivations(*this));
}

bool Job::fitsIn(const GpuSpec& gpu) const {
  return given || memoryPerGpu() <= gpu.memory * usableGpuMemory;
}

}  // namespace weft
