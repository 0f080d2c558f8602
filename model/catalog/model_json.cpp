#include "model/catalog/model_json.h"

#include <QFileInfo>

#include "model/catalog/hugging_face.h"
#include "model/core/error.h"

namespace weft {

ModelShape modelFromJson(const JsonReader& json) {
  const auto size = [](const JsonReader& from, const QString& key) {
    return from.integer(key, 1, largestDimension);
  };
  const auto sizeOrZero = [](const JsonReader& from, const QString& key) {
    return from.integerOr(key, 0, 0, largestDimension);
  };
  ModelShape shape{.name = json.text("name"),
                   .layers = json.integer("layers", 1, mostLayers),
                   .hidden = size(json, "hidden"),
                   .feedForward = size(json, "ffn"),
                   .heads = size(json, "heads"),
                   .kvHeads = size(json, "kv_heads"),
                   .headSize = size(json, "head_size"),
                   .vocabulary = size(json, "vocab"),
                   .isGated = json.flag("gated"),
                   .hasTiedEmbeddings = json.flag("tied_embeddings"),
                   .hasBiases = json.flag("biases"),
                   .learnedPositions = sizeOrZero(json, "learned_positions")};
  if (json.has("experts")) {
    const JsonReader experts = json.object("experts");
    shape.experts = {size(experts, "routed"),
                     size(experts, "active"),
                     sizeOrZero(experts, "shared"),
                     size(experts, "width"),
                     sizeOrZero(experts, "dense_layers"),
                     sizeOrZero(experts, "shared_width")};
    shape.experts->groups = experts.integerOr("groups", 1, 1, shape.experts->routed);
    shape.experts->activeGroups = experts.integerOr("active_groups", 1, 1, shape.experts->groups);
  }
  if (json.has("latent")) {
    const JsonReader latent = json.object("latent");
    shape.latent = {sizeOrZero(latent, "query_rank"), size(latent, "kv_rank"),
                    size(latent, "plain_head"), size(latent, "rotary_head"),
                    size(latent, "value_head")};
  }
  if (json.has("recurrent")) {
    const JsonReader state = json.object("recurrent");
    shape.recurrent = {size(state, "key_heads"), size(state, "key_size"),
                       size(state, "value_heads"), size(state, "value_size")};
  }
  for (const JsonReader& kind : json.objects("mix")) {
    shape.mix.push_back({kind.choice<Mixer>("mixer"), kind.choice<Mlp>("mlp"),
                         kind.integer("count", 1, mostLayers), sizeOrZero(kind, "kv_heads"),
                         sizeOrZero(kind, "head_size")});
  }
  shape.window = sizeOrZero(json, "window");
  shape.hasOutputGate = json.flag("output_gate");
  shape.weightBits = sizeOrZero(json, "weight_bits");
  shape.unknown = json.texts("unknown");
  shape.trainingSequence = json.integerOr("seq", usualSequence, 1, largestDimension);
  shape.batchTokens = json.integerOr("batch_tokens", 0, 1, 1 << 30);
  return shape;
}

QJsonObject toJson(const ModelShape& shape) {
  QJsonObject json{{"name", shape.name},          {"layers", shape.layers},
                   {"hidden", shape.hidden},      {"ffn", shape.feedForward},
                   {"heads", shape.heads},        {"kv_heads", shape.kvHeads},
                   {"head_size", shape.headSize}, {"vocab", shape.vocabulary},
                   {"gated", shape.isGated},      {"tied_embeddings", shape.hasTiedEmbeddings},
                   {"biases", shape.hasBiases},   {"learned_positions", shape.learnedPositions}};
  if (const auto& experts = shape.experts) {
    json["experts"] = QJsonObject{{"routed", experts->routed},
                                  {"active", experts->active},
                                  {"shared", experts->shared},
                                  {"width", experts->width},
                                  {"dense_layers", experts->denseLayers},
                                  {"shared_width", experts->sharedWidth},
                                  {"groups", experts->groups},
                                  {"active_groups", experts->activeGroups}};
  }
  if (const auto& latent = shape.latent) {
    json["latent"] = QJsonObject{{"query_rank", latent->queryRank},
                                 {"kv_rank", latent->keyValueRank},
                                 {"plain_head", latent->plainHeadSize},
                                 {"rotary_head", latent->rotaryHeadSize},
                                 {"value_head", latent->valueHeadSize}};
  }
  if (const auto& state = shape.recurrent) {
    json["recurrent"] = QJsonObject{{"key_heads", state->keyHeads},
                                    {"key_size", state->keySize},
                                    {"value_heads", state->valueHeads},
                                    {"value_size", state->valueSize}};
  }
  QJsonArray mix;
  for (const LayerKind& kind : shape.mix) {
    mix.append(QJsonObject{{"mixer", nameOf(kind.mixer)},
                           {"mlp", nameOf(kind.mlp)},
                           {"count", kind.count},
                           {"kv_heads", kind.kvHeads},
                           {"head_size", kind.headSize}});
  }
  if (!mix.isEmpty()) json["mix"] = mix;
  if (shape.window > 0) json["window"] = shape.window;
  if (shape.hasOutputGate) json["output_gate"] = true;
  if (shape.weightBits > 0) json["weight_bits"] = shape.weightBits;
  if (!shape.unknown.isEmpty()) json["unknown"] = QJsonArray::fromStringList(shape.unknown);
  if (shape.trainingSequence != usualSequence) json["seq"] = shape.trainingSequence;
  if (shape.batchTokens > 0) json["batch_tokens"] = shape.batchTokens;
  return json;
}

ModelShape loadModel(const QString& presetOrPath) {
  if (const QString preset = presetOrPath.toLower(); modelPresets().contains(preset)) {
    return modelFromJson(JsonReader::fromFile(":/models/" + preset + ".json"));
  }
  if (!QFileInfo::exists(presetOrPath)) {
    throw InputError(Tr::tr("The model \"%1\" is neither a file nor a preset. The presets are: %2.")
                         .arg(presetOrPath, modelPresets().join(", ")));
  }
  return readHuggingFaceConfig(presetOrPath);
}

}  // namespace weft
