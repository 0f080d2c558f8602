#pragma once

#include "model/catalog/model_shape.h"
#include "model/core/json_reader.h"
#include "model/core/model_presets.h"

/// The form of a model in resources/models and in project files.
namespace weft {

ModelShape modelFromJson(const JsonReader& json);
QJsonObject toJson(const ModelShape& shape);

/// A preset's name, or the path of a Hugging Face config.json. Throws InputError.
ModelShape loadModel(const QString& presetOrPath);

}  // namespace weft
