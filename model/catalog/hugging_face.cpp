#include "model/catalog/hugging_face.h"

#include <QDir>
#include <QRegularExpression>

#include "model/catalog/hugging_face_layers.h"
#include "model/core/files.h"
#include "model/core/json_reader.h"
#include "model/core/limits.h"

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

/// Python writes these numbers, which JSON lacks. No dimension is one of them.
JsonReader readPythonJson(const QString& path) {
  static const QRegularExpression notFinite(R"(([:,\[]\s*+)(?:-?Infinity|NaN)(?=\s*+[,\]}]))");
  QString text = QString::fromUtf8(readTextFile(path, limit::jsonFileBytes));
  return JsonReader::parse(text.replace(notFinite, "\\1null").toUtf8(), path);
}

std::optional<ExpertShape> readExperts(const JsonReader& json, int feedForward) {
  const int routed = dimension(
      json, {"num_local_experts", "n_routed_experts", "num_experts", "moe_num_experts"}, 0);
  if (routed < 2 || !json.flag("enable_moe_block", true)) return std::nullopt;
  ExpertShape experts{
      .routed = routed,
      .active = dimension(
          json, {"num_experts_per_tok", "top_k_experts", "experts_per_token", "moe_top_k"}, {},
          routed),
      .shared = dimension(json, {"n_shared_experts", "num_shared_experts"}, 0),
      .width = dimension(json, {"moe_intermediate_size"}, feedForward),
      .denseLayers = dimension(json, {"first_k_dense_replace"}, 0),
      .sharedWidth =
          dimension(json,
                    {"moe_shared_expert_intermediate_size", "shared_expert_intermediate_size",
                     "share_expert_dim", "shared_intermediate_size"},
                    0)};
  // Gemma 4 keeps the dense MLP beside the experts, and Llama 4 has a shared one without saying so.
  if (json.has("enable_moe_block")) experts.sharedWidth = feedForward;
  if (experts.sharedWidth > 0 || json.has("interleave_moe_layer_step"))
    experts.shared = std::max(1, experts.shared);
  const int groups = dimension(json, {"n_group"}, 1, routed);
  const int activeGroups = dimension(json, {"topk_group"}, groups, groups);
  if (routed % groups == 0 && routed / groups * activeGroups >= experts.active)
    std::tie(experts.groups, experts.activeGroups) = std::pair(groups, activeGroups);
  return experts;
}

std::optional<RecurrentShape> readRecurrent(const JsonReader& json) {
  if (json.has("linear_num_value_heads")) {
    return RecurrentShape{
        dimension(json, {"linear_num_key_heads"}), dimension(json, {"linear_key_head_dim"}),
        dimension(json, {"linear_num_value_heads"}), dimension(json, {"linear_value_head_dim"})};
  }
  if (!json.has("mamba_num_heads") && !json.has("mamba_n_heads")) return std::nullopt;
  return RecurrentShape{dimension(json, {"n_groups", "mamba_n_groups"}, 1),
                        dimension(json, {"ssm_state_size", "mamba_d_state"}),
                        dimension(json, {"mamba_num_heads", "mamba_n_heads"}),
                        dimension(json, {"mamba_head_dim", "mamba_d_head"})};
}

void readQuantisation(const JsonReader& json, ModelShape& shape) {
  if (!json.has("quantization_config")) return;
  const JsonReader config = json.object("quantization_config");
  const QString method = config.textOr("quant_method", "?");
  constexpr int widest = 32;
  shape.weightBits = method.endsWith("fp4") || config.flag("load_in_4bit") ? 4
                     : method.endsWith("fp8") || config.flag("load_in_8bit")
                         ? 8
                         : config.integerOr("bits", 0, 1, widest);
  if (shape.weightBits == 0) shape.unknown << "quant_method=" + method;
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
  const JsonReader whole = readPythonJson(file.filePath());
  // A multimodal model keeps its language model one level down.
  const JsonReader json = whole.has("text_config") ? whole.object("text_config") : whole;
  // The config does not say whether the MLP is gated; these families predate gating.
  static const QStringList classicFamilies{
      "gpt2",   "gptj", "gpt_neo", "gpt_neox",   "gpt_bigcode", "opt",       "bloom",
      "falcon", "mpt",  "phi",     "starcoder2", "nemotron",    "nemotron_h"};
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
  shape.headSize = dimension(json, {"head_dim", "attention_head_dim"}, shape.hidden / shape.heads);
  shape.vocabulary = dimension(json, {"vocab_size"});
  shape.isGated = !classicFamilies.contains(family);
  shape.hasTiedEmbeddings = json.flag("tie_word_embeddings", tiedFamilies.contains(family));
  shape.hasBiases =
      json.flag("mlp_bias", !shape.isGated && family != "nemotron_h") && !shape.isGated;
  if (family == "gpt2") shape.learnedPositions = dimension(json, {"n_positions"}, 0);
  shape.experts = readExperts(json, shape.feedForward);
  shape.feedForward = dimension(json, {"intermediate_size_mlp"}, shape.feedForward);
  shape.latent = readLatentAttention(json);
  shape.recurrent = readRecurrent(json);
  shape.hasOutputGate = json.flag("attn_output_gate", family == "qwen3_next");
  readLayerKinds(json, shape);
  readQuantisation(whole.has("quantization_config") ? whole : json, shape);
  return shape;
}

}  // namespace weft
