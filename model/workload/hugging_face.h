#pragma once

#include "model/workload/model_shape.h"

namespace weft {

/// Reads a config.json, or the one in a model's folder. Throws InputError.
ModelShape readHuggingFaceConfig(const QString& path);

}  // namespace weft
