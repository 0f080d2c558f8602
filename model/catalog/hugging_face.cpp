#include "model/catalog/hugging_face.h"

#include <QDir>
#include <QRegularExpression>

#include "model/core/json_reader.h"

namespace weft {
namespace {

/// Model families name one dimension differently; the first of `keys` is the usual name.
int dimension(const JsonReader& json, const QStringList& keys, std::optional<int> fallback = {},
              int most = largestDimension) {
  for (const QString& key : keys) {
    if (json.has(key)) return json.integer(key, fallback == 0 ? 0 : 1, most);
  }
  if (!fallback)
    json.fail(keys.first(), Tr::tr("is missing, so this is not a transformer's config.json"));
  return *fallback;
}

QString nameFromPath(const QFileInfo& file) {
  static const QRegularExpression ending(R"([._-]?(config)?\.json$)",
                                         QRegularExpression::CaseInsensitiveOption);
  const QString name = file.fileName().remove(ending);
  return name.isEmpty() ? file.absoluteDir().dirName() : name;
}

std::optional<ExpertShape> readExperts(const JsonReader& json, int feedForward) {
  const int routed = dimension(json, {"num_local_experts", "n_routed_experts", "num_experts"}, 0);
  if (routed < 2) return std::nullopt;
  return ExpertShape{.routed = routed,
                     .active = dimension(json, {"num_experts_per_tok"}, {}, routed),
                     .shared = dimension(json, {"n_shared_experts"}, 0),
                     .width = dimension(json, {"moe_intermediate_size"}, feedForward),
                     .denseLayers = dimension(json, {"first_k_dense_replace"}, 0)};
}

std::optional<LatentAttention> readLatentAttention(const JsonReader& json) {
  if (!json.has("kv_lora_rank")) return std::nullopt;
  return LatentAttention{dimension(json, {"q_lora_rank"}, 0), dimension(json, {"kv_lora_rank"}),
                         dimension(json, {"qk_nope_head_dim"}),
                         dimension(json, {"qk_rope_head_dim"}), dimension(json, {"v_head_dim"})};
}

}  // namespace

ModelShape readHuggingFaceConfig(const QString& path) {
  const QFileInfo file(QFileInfo(path).isDir() ? QDir(path).filePath("config.json") : path);
  const JsonReader whole = JsonReader::fromFile(file.filePath());
  // A multimodal model keeps its language model one level down.
  const JsonReader json = whole.has("text_config") ? whole.object("text_config") : whole;
  // The config does not say whether the MLP is gated; these families predate gating.
  static const QStringList classicFamilies{"gpt2",        "gptj", "gpt_neo",    "gpt_neox",
                                           "gpt_bigcode", "opt",  "bloom",      "falcon",
                                           "mpt",         "phi",  "starcoder2", "nemotron"};
  static const QStringList tiedFamilies{"gpt2", "gpt_neo", "gpt_bigcode", "opt",        "bloom",
                                        "mpt",  "gemma",   "gemma2",      "gemma3_text"};
  const QString family = json.textOr("model_type");

  ModelShape shape{.name = nameFromPath(file)};
  shape.layers =
      dimension(json, {"num_hidden_layers", "n_layer", "n_layers", "num_layers"}, {}, mostLayers);
  shape.hidden =
      dimension(json, {"hidden_size", "n_embd", "n_embed", "d_model"}, {}, largestDimension / 4);
  shape.heads =
      dimension(json, {"num_attention_heads", "n_head", "n_heads", "num_heads"}, {}, shape.hidden);
  shape.feedForward =
      dimension(json, {"intermediate_size", "n_inner", "ffn_dim"}, 4 * shape.hidden);
  shape.kvHeads =
      dimension(json, {"num_key_value_heads", "num_kv_heads"}, shape.heads, shape.heads);
  shape.headSize = dimension(json, {"head_dim"}, shape.hidden / shape.heads);
  shape.vocabulary = dimension(json, {"vocab_size"});
  shape.isGated = !classicFamilies.contains(family);
  shape.hasTiedEmbeddings = json.flag("tie_word_embeddings", tiedFamilies.contains(family));
  shape.hasBiases = !shape.isGated;
  if (family == "gpt2") shape.learnedPositions = dimension(json, {"n_positions"}, 0);
  shape.experts = readExperts(json, shape.feedForward);
  shape.latent = readLatentAttention(json);
  return shape;
}

}  // namespace weft
