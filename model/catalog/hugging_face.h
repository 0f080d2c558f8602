#pragma once

#include "model/catalog/model_shape.h"

namespace weft {

/// Reads a config.json, or the one in a model's folder. Throws InputError.
ModelShape readHuggingFaceConfig(const QString& path);

}  // namespace weft
