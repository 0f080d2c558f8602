#pragma once

#include "model/catalog/model_shape.h"
#include "model/core/json_reader.h"

namespace weft {

/// Fills in `mix` and `window` of a shape whose other dimensions have been read from the same
/// config, and adds what it cannot model to `unknown`. Throws InputError.
void readLayerKinds(const JsonReader& json, ModelShape& shape);

}  // namespace weft
