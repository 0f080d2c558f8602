#include "model/catalog/hugging_face_layers.h"

#include <algorithm>
#include <map>

#include <QJsonArray>
#include <QRegularExpression>

namespace weft {
namespace {

class LayerReader {
 public:
  LayerReader(const JsonReader& json, ModelShape& shape)
      : json_(json),
        shape_(shape),
        types_(json.texts("layer_types")),
        pattern_(json.textOr("hybrid_override_pattern")),
        denseOnly_(json.raw().value("mlp_only_layers").toArray()) {}

  void read() {
    if (!types_.isEmpty() && types_.size() < shape_.layers)
      json_.fail("layer_types", Tr::tr("has fewer entries than the model has layers"));
    if (!pattern_.isEmpty() && pattern_.size() < shape_.layers)
      json_.fail("hybrid_override_pattern", Tr::tr("has fewer entries than the model has layers"));
    if (json_.flag("use_sliding_window", true))
      shape_.window = count("sliding_window", count("attention_chunk_size", 0));

    std::map<std::pair<Mixer, Mlp>, int> counts;
    for (int layer = 0; layer < shape_.layers; ++layer) {
      auto [mixer, mlp] =
          pattern_.isEmpty() ? std::pair(mixerOf(layer), mlpOf(layer)) : byLetter(pattern_[layer]);
      if (mixer == Mixer::Sliding && shape_.window == 0) mixer = Mixer::Full;
      if ((mixer == Mixer::Linear || mixer == Mixer::Mamba) && !shape_.recurrent)
        mixer = notUnderstood(nameOf(mixer));
      ++counts[{mixer, mlp == Mlp::Experts && !shape_.experts ? Mlp::Dense : mlp}];
    }
    for (const auto& [kind, layers] : counts) {
      LayerKind& added = shape_.mix.emplace_back(LayerKind{kind.first, kind.second, layers});
      if (added.mixer != Mixer::Full || !json_.has("global_head_dim")) continue;
      added.headSize = count("global_head_dim", 0);
      added.kvHeads = count("num_global_key_value_heads", shape_.kvHeads);
    }
    dropWhatIsUnused();
    noteOtherKinds();
  }

 private:
  [[nodiscard]] int count(const QString& key, int fallback) const {
    return json_.integerOr(key, fallback, 0, largestDimension);
  }

  Mixer notUnderstood(const QString& what) {
    constexpr int mostListed = 8;
    constexpr int longestName = 40;
    const QString name = what.left(longestName);
    if (!shape_.unknown.contains(name) && shape_.unknown.size() < mostListed)
      shape_.unknown << name;
    return Mixer::Full;
  }

  /// Nemotron-H has a letter for each layer, which is a mixer or an MLP alone.
  std::pair<Mixer, Mlp> byLetter(QChar letter) {
    if (letter == 'M') return {Mixer::Mamba, Mlp::None};
    if (letter == '*') return {Mixer::Full, Mlp::None};
    if (letter == '-') return {Mixer::None, Mlp::Dense};
    if (letter == 'E') return {Mixer::None, Mlp::Experts};
    return {notUnderstood(QString("hybrid_override_pattern=") + letter), Mlp::Dense};
  }

  Mixer mixerOf(int layer) {
    if (!types_.isEmpty()) {
      static const std::map<QString, Mixer> named{
          {"full_attention", Mixer::Full},       {"attention", Mixer::Full},
          {"sliding_attention", Mixer::Sliding}, {"chunked_attention", Mixer::Sliding},
          {"linear_attention", Mixer::Linear},   {"mamba", Mixer::Mamba}};
      const auto found = named.find(types_[layer]);
      return found == named.end() ? notUnderstood(types_[layer]) : found->second;
    }
    const auto fullEvery = [&](int period, Mixer others) {
      return period > 0 && (layer + 1) % period == 0 ? Mixer::Full : others;
    };
    if (json_.has("full_attention_interval"))
      return fullEvery(count("full_attention_interval", 0), Mixer::Linear);
    // These families' periods are in their code.
    constexpr int llama4Period = 4;
    constexpr int gemma3Period = 6;
    const QString family = json_.textOr("model_type");
    if (json_.has("attention_chunk_size")) return fullEvery(llama4Period, Mixer::Sliding);
    const int period = family == "gemma2" ? 2 : family == "gemma3_text" ? gemma3Period : 0;
    const bool isCounted = json_.raw().value("sliding_window_pattern").isDouble();
    return fullEvery(isCounted ? count("sliding_window_pattern", 0) : period, Mixer::Sliding);
  }

  [[nodiscard]] Mlp mlpOf(int layer) const {
    if (!shape_.experts || layer < shape_.experts->denseLayers || denseOnly_.contains(layer))
      return Mlp::Dense;
    if (const QJsonValue listed = json_.raw().value("moe_layer_freq"); listed.isArray())
      return listed[layer].toInt(1) == 0 ? Mlp::Dense : Mlp::Experts;
    const int step = count("interleave_moe_layer_step",
                           count("decoder_sparse_step", count("moe_layer_freq", 1)));
    return step > 0 && (layer + 1) % step == 0 ? Mlp::Experts : Mlp::Dense;
  }

  void dropWhatIsUnused() {
    const auto has = [&](Mixer mixer) {
      return std::ranges::count(shape_.mix, mixer, &LayerKind::mixer) > 0;
    };
    if (!has(Mixer::Sliding)) shape_.window = 0;
    if (shape_.recurrent && !has(Mixer::Linear) && !has(Mixer::Mamba)) {
      shape_.recurrent.reset();
      notUnderstood(nameOf(Mixer::Mamba));
    }
    ModelShape plain = shape_;
    plain.mix.clear();
    std::vector<LayerKind> usual = plain.layerKinds();
    std::erase_if(usual, [](const LayerKind& kind) { return kind.count == 0; });
    if (usual == shape_.mix) shape_.mix.clear();
  }

  /// Keys by which other families describe layers that are not read here.
  void noteOtherKinds() {
    static const QRegularExpression telling(
        "^(attn_layer_(period|indices)|attn_type_list|layers_block_type|block_configs|block_types|"
        "expert_layer_period|moe_layers_enum|linear_attn_config|hybrid_layer_pattern|index_topk|"
        "cross_attention_layers|ffn_config|moe_latent_size|num_kv_shared_layers|hidden_size_per_"
        "layer_input)$");
    for (const QString& key : json_.keys()) {
      if (json_.has(key) && json_.raw().value(key) != QJsonValue(0) &&
          telling.match(key).hasMatch())
        notUnderstood(key);
    }
  }

  const JsonReader& json_;
  ModelShape& shape_;
  QStringList types_;
  QString pattern_;
  QJsonArray denseOnly_;
};

}  // namespace

void readLayerKinds(const JsonReader& json, ModelShape& shape) {
  LayerReader(json, shape).read();
}

}  // namespace weft
