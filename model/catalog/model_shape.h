#pragma once

#include <optional>
#include <vector>

#include <QStringList>

#include "model/core/enum_names.h"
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
  int sharedWidth = 0;  ///< of each shared expert, where it is not `width`
  /// A token's experts lie in at most `activeGroups` of `groups` equal runs of them.
  int groups = 1;
  int activeGroups = 1;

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

/// Gated linear attention and Mamba-2 both keep a matrix of key size × value size for each value
/// head, however long the sequence is.
struct RecurrentShape {
  int keyHeads = 0;
  int keySize = 0;
  int valueHeads = 0;
  int valueSize = 0;

  bool operator==(const RecurrentShape&) const = default;
};

/// How a layer lets tokens see each other. Full attention is latent if the model has that shape.
enum class Mixer { Full, Sliding, Linear, Mamba, None };
constexpr auto enumNames(Mixer /*unused*/) {
  return std::array{"full", "sliding", "linear", "mamba", "none"};
}

enum class Mlp { Dense, Experts, None };
constexpr auto enumNames(Mlp /*unused*/) {
  return std::array{"dense", "experts", "none"};
}

/// Alike layers, wherever they stand in the model.
struct LayerKind {
  Mixer mixer = Mixer::Full;
  Mlp mlp = Mlp::Dense;
  int count = 0;
  int kvHeads = 0;  ///< with `headSize`, zero where they are the model's
  int headSize = 0;

  bool operator==(const LayerKind&) const = default;
};

inline constexpr int usualSequence = 8192;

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
  std::optional<RecurrentShape> recurrent;
  /// Empty if all layers attend fully, and have experts unless they are among the dense ones.
  std::vector<LayerKind> mix;
  int window = 0;              ///< the tokens that a sliding layer sees
  bool hasOutputGate = false;  ///< on attention, as wide as the queries
  int weightBits = 0;          ///< of a quantised checkpoint; otherwise zero
  QStringList unknown;         ///< what its config.json holds that was not understood
  /// The length of its sequences in pre-training, where that is known.
  int trainingSequence = usualSequence;
  int batchTokens = 0;  ///< of a step in its pre-training; zero where that is not known

  [[nodiscard]] std::vector<LayerKind> layerKinds() const;
  [[nodiscard]] double parameters() const;
  /// The weights that one token is multiplied by, the output head included.
  [[nodiscard]] double activeMatrixParameters() const;
  [[nodiscard]] int expertLayers() const;
  /// Of all routed experts in all layers.
  [[nodiscard]] double expertParameters() const;
  /// The width of the feed-forward blocks that a token passes in a layer, on average.
  [[nodiscard]] double activeFeedForward() const;
  /// The width of all heads' queries and values, on average over all layers.
  [[nodiscard]] double attentionWidth() const;
  /// The numbers that a layer keeps of a token for others to attend to, on average.
  [[nodiscard]] double keyValueWidth() const;
  /// What all layers keep of a sequence of this length, without recurrentState().
  [[nodiscard]] double cachedNumbers(double tokens) const;
  /// The numbers that all linear and Mamba layers keep of a sequence.
  [[nodiscard]] double recurrentState() const;
  /// Over all layers, their heads' width times the tokens that they see of `context`. A token's
  /// attention takes four times as many FLOPs.
  [[nodiscard]] double attendedWidth(double context) const;
  /// The same, on average over the tokens of a causal sequence.
  [[nodiscard]] double causalWidth(double sequence) const;
  /// Forward and backward: 6 for each active weight, and 12 times causalWidth().
  [[nodiscard]] Flops trainingFlopsPerToken(int sequence) const;

  bool operator==(const ModelShape&) const = default;
};

/// The shape with the `layers`, `hidden` and like settings applied.
ModelShape withOverrides(ModelShape shape, const Settings& settings);

}  // namespace weft
