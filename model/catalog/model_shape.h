#pragma once

#include <optional>

#include <QString>

#include "model/core/quantity.h"
#include "model/core/settings/settings.h"

namespace weft {

inline constexpr int mostLayers = 4096;
inline constexpr int largestDimension = 1 << 24;

struct ExpertShape {
  int routed = 0;
  int active = 0;  ///< routed experts that each token visits
  int shared = 0;
  int width = 0;
  int denseLayers = 0;  ///< leading layers that have no experts

  bool operator==(const ExpertShape&) const = default;
};

/// Multi-head latent attention, as in DeepSeek-V3.
struct LatentAttention {
  int queryRank = 0;  ///< zero where queries are not compressed
  int keyValueRank = 0;
  int plainHeadSize = 0;
  int rotaryHeadSize = 0;
  int valueHeadSize = 0;

  bool operator==(const LatentAttention&) const = default;
};

/// A transformer's dimensions, and the counts that follow from them.
struct ModelShape {
  QString name;
  int layers = 0;
  int hidden = 0;
  int feedForward = 0;
  int heads = 0;
  int kvHeads = 0;
  int headSize = 0;
  int vocabulary = 0;
  bool isGated = true;
  bool hasTiedEmbeddings = false;
  bool hasBiases = false;
  int learnedPositions = 0;
  std::optional<ExpertShape> experts;
  std::optional<LatentAttention> latent;

  [[nodiscard]] double parameters() const;
  /// The weights that one token is multiplied by, the output head included.
  [[nodiscard]] double activeMatrixParameters() const;
  [[nodiscard]] int expertLayers() const;
  /// Of all routed experts in all layers.
  [[nodiscard]] double expertParameters() const;
  /// The width of the feed-forward blocks that a token passes in a layer, on average.
  [[nodiscard]] double activeFeedForward() const;
  /// The width of all heads' queries and values, on average.
  [[nodiscard]] double attentionWidth() const;
  /// The numbers that a layer keeps of a token for others to attend to.
  [[nodiscard]] double keyValueWidth() const;
  /// Forward and backward, with causal attention: 6 for each active weight, and 6·l·a·e·s.
  [[nodiscard]] Flops trainingFlopsPerToken(int sequence) const;

  bool operator==(const ModelShape&) const = default;
};

/// The shape with the `layers`, `hidden` and like settings applied.
ModelShape withOverrides(ModelShape shape, const Settings& settings);

}  // namespace weft
