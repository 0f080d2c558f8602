#include "model/catalog/model_shape.h"

#include <algorithm>

#include "model/core/settings/workload_settings.h"
#include "model/core/tr.h"

namespace weft {
namespace {

bool attends(const LayerKind& kind) {
  return kind.mixer == Mixer::Full || kind.mixer == Mixer::Sliding;
}

bool recurs(const LayerKind& kind) {
  return kind.mixer == Mixer::Linear || kind.mixer == Mixer::Mamba;
}

template <class OfLayer>
double sumOverLayers(const ModelShape& shape, OfLayer ofLayer) {
  double sum = 0;
  for (const LayerKind& kind : shape.layerKinds()) sum += kind.count * ofLayer(kind);
  return sum;
}

double queryWidthOf(const ModelShape& shape, const LayerKind& kind) {
  if (!attends(kind)) return 0;
  if (const auto& latent = shape.latent)
    return shape.heads * (latent->plainHeadSize + latent->rotaryHeadSize + latent->valueHeadSize) /
           2.0;
  return 1.0 * shape.heads * (kind.headSize > 0 ? kind.headSize : shape.headSize);
}

double keptWidthOf(const ModelShape& shape, const LayerKind& kind) {
  if (!attends(kind)) return 0;
  if (shape.latent) return shape.latent->keyValueRank + shape.latent->rotaryHeadSize;
  return kind.headSize > 0 ? 2.0 * kind.kvHeads * kind.headSize
                           : 2.0 * shape.kvHeads * shape.headSize;
}

double tokensSeen(const ModelShape& shape, const LayerKind& kind, double context) {
  return kind.mixer == Mixer::Sliding ? std::min<double>(context, shape.window) : context;
}

double mixerWeights(const ModelShape& shape, const LayerKind& kind) {
  const double hidden = shape.hidden;
  if (recurs(kind)) {
    // Queries and keys; values, their gate and the output; a decay for each head.
    const RecurrentShape state = shape.recurrent.value_or(RecurrentShape());
    return hidden *
           (2.0 * state.keyHeads * state.keySize + state.valueHeads * (3.0 * state.valueSize + 1));
  }
  if (!attends(kind)) return 0;
  if (!shape.latent)
    return hidden *
           ((shape.hasOutputGate ? 3 : 2) * queryWidthOf(shape, kind) + keptWidthOf(shape, kind));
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

/// With `routedExperts` of the routed experts.
double mlpWidth(const ModelShape& shape, const LayerKind& kind, int routedExperts) {
  if (kind.mlp == Mlp::Dense) return shape.feedForward;
  if (kind.mlp == Mlp::None || !shape.experts) return 0;
  const ExpertShape& experts = *shape.experts;
  return 1.0 * experts.width * routedExperts +
         1.0 * experts.shared * (experts.sharedWidth > 0 ? experts.sharedWidth : experts.width);
}

/// Of all layers, counting `routedExperts` of the routed experts in each.
double layerWeights(const ModelShape& shape, int routedExperts) {
  return sumOverLayers(shape, [&](const LayerKind& kind) {
    const int router = kind.mlp == Mlp::Experts && shape.experts ? shape.experts->routed : 0;
    return mixerWeights(shape, kind) +
           shape.hidden * ((shape.isGated ? 3 : 2) * mlpWidth(shape, kind, routedExperts) + router);
  });
}

}  // namespace

std::vector<LayerKind> ModelShape::layerKinds() const {
  const int dense = experts ? std::min(experts->denseLayers, layers) : layers;
  if (mix.empty()) return {{.count = dense}, {.mlp = Mlp::Experts, .count = layers - dense}};
  // The `layers` setting keeps the shares of the kinds.
  qint64 listed = 0;
  for (const LayerKind& kind : mix) listed += kind.count;
  std::vector<LayerKind> kinds = mix;
  qint64 before = 0;
  for (LayerKind& kind : kinds) {
    const qint64 upTo = before + kind.count;
    kind.count = static_cast<int>(upTo * layers / listed - before * layers / listed);
    before = upTo;
  }
  return kinds;
}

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
  if (!experts) return 0;
  return static_cast<int>(
      sumOverLayers(*this, [](const LayerKind& kind) { return kind.mlp == Mlp::Experts ? 1 : 0; }));
}

double ModelShape::expertParameters() const {
  if (!experts) return 0;
  return (isGated ? 3.0 : 2.0) * hidden * experts->width * experts->routed * expertLayers();
}

double ModelShape::activeFeedForward() const {
  const int active = experts ? experts->active : 0;
  return sumOverLayers(*this,
                       [&](const LayerKind& kind) { return mlpWidth(*this, kind, active); }) /
         layers;
}

double ModelShape::attentionWidth() const {
  return attendedWidth(1) / layers;
}

double ModelShape::keyValueWidth() const {
  return cachedNumbers(1) / layers;
}

double ModelShape::cachedNumbers(double tokens) const {
  return sumOverLayers(*this, [&](const LayerKind& kind) {
    return keptWidthOf(*this, kind) * tokensSeen(*this, kind, tokens);
  });
}

double ModelShape::recurrentState() const {
  if (!recurrent) return 0;
  const double each = 1.0 * recurrent->valueHeads * recurrent->valueSize * recurrent->keySize;
  return sumOverLayers(*this, [&](const LayerKind& kind) { return recurs(kind) ? each : 0; });
}

double ModelShape::attendedWidth(double context) const {
  return sumOverLayers(*this, [&](const LayerKind& kind) {
    return queryWidthOf(*this, kind) * tokensSeen(*this, kind, context);
  });
}

double ModelShape::causalWidth(double sequence) const {
  return sumOverLayers(*this, [&](const LayerKind& kind) {
    const double seen = tokensSeen(*this, kind, sequence);
    return queryWidthOf(*this, kind) * seen * (1 - seen / sequence / 2);
  });
}

Flops ModelShape::trainingFlopsPerToken(int sequence) const {
  return Flops(6 * activeMatrixParameters() + 12 * (causalWidth(sequence) + recurrentState()));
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
