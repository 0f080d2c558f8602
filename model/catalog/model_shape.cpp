#include "model/catalog/model_shape.h"

#include <algorithm>

#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

double attentionWeights(const ModelShape& shape) {
  const double hidden = shape.hidden;
  if (!shape.latent) return 2 * hidden * shape.headSize * (shape.heads + shape.kvHeads);
  const LatentAttention& latent = *shape.latent;
  const double heads = shape.heads;
  const double queryWidth = heads * (latent.plainHeadSize + latent.rotaryHeadSize);
  const double query =
      latent.queryRank > 0 ? (hidden + queryWidth) * latent.queryRank : hidden * queryWidth;
  const double keyValue =
      hidden * (latent.keyValueRank + latent.rotaryHeadSize) +
      heads * latent.keyValueRank * (latent.plainHeadSize + latent.valueHeadSize);
  return query + keyValue + heads * latent.valueHeadSize * hidden;
}

/// Of all layers, counting `routedExperts` of the routed experts in each.
double layerWeights(const ModelShape& shape, int routedExperts) {
  const double perUnitOfWidth = (shape.isGated ? 3.0 : 2.0) * shape.hidden;
  const ExpertShape experts = shape.experts.value_or(ExpertShape{.denseLayers = shape.layers});
  const int denseLayers = std::min(experts.denseLayers, shape.layers);
  const double router = 1.0 * shape.hidden * experts.routed;
  const double mixture = perUnitOfWidth * experts.width * (routedExperts + experts.shared) + router;
  return shape.layers * attentionWeights(shape) + denseLayers * perUnitOfWidth * shape.feedForward +
         (shape.layers - denseLayers) * mixture;
}

}  // namespace

double ModelShape::parameters() const {
  const double width = hidden;
  const double embeddings = width * (vocabulary * (hasTiedEmbeddings ? 1 : 2) + learnedPositions);
  const double norms = (2.0 * layers + 1) * width +
                       (latent ? 1.0 * layers * (latent->queryRank + latent->keyValueRank) : 0);
  const double biasesPerLayer = 1.0 * headSize * (heads + 2 * kvHeads) + feedForward + 2 * width;
  const double biases = hasBiases ? norms + layers * biasesPerLayer : 0;
  return layerWeights(*this, experts ? experts->routed : 0) + embeddings + norms + biases;
}

double ModelShape::activeMatrixParameters() const {
  return layerWeights(*this, experts ? experts->active : 0) + 1.0 * hidden * vocabulary;
}

int ModelShape::expertLayers() const {
  return experts ? std::max(0, layers - experts->denseLayers) : 0;
}

double ModelShape::expertParameters() const {
  return experts ? layerWeights(*this, experts->routed) - layerWeights(*this, 0) : 0;
}

double ModelShape::activeFeedForward() const {
  if (!experts) return feedForward;
  const double mixture = 1.0 * experts->width * (experts->active + experts->shared);
  return (mixture * expertLayers() + 1.0 * feedForward * (layers - expertLayers())) / layers;
}

double ModelShape::attentionWidth() const {
  return heads *
         (latent ? (latent->plainHeadSize + latent->rotaryHeadSize + latent->valueHeadSize) / 2.0
                 : headSize);
}

double ModelShape::keyValueWidth() const {
  return latent ? latent->keyValueRank + latent->rotaryHeadSize : 2.0 * kvHeads * headSize;
}

Flops ModelShape::trainingFlopsPerToken(int sequence) const {
  return Flops(6 * activeMatrixParameters() + 6.0 * layers * attentionWidth() * sequence);
}

ModelShape withOverrides(ModelShape shape, const Settings& settings) {
  const ModelShape original = shape;
  shape.layers = settings.find(setting::layers).value_or(shape.layers);
  shape.hidden = settings.find(setting::hidden).value_or(shape.hidden);
  shape.feedForward = settings.find(setting::feedForward).value_or(shape.feedForward);
  shape.heads = settings.find(setting::heads).value_or(shape.heads);
  shape.kvHeads = std::min(settings.find(setting::kvHeads).value_or(shape.kvHeads), shape.heads);
  shape.vocabulary = settings.find(setting::vocabulary).value_or(shape.vocabulary);
  shape.isGated = settings.find(setting::gated).value_or(shape.isGated);
  if (shape.hidden != original.hidden || shape.heads != original.heads) {
    shape.headSize = std::max(1, shape.hidden / shape.heads);
  }
  if (shape != original) shape.name = Tr::tr("Custom model");
  return shape;
}

}  // namespace weft
