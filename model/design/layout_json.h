#pragma once

#include "model/core/json_reader.h"
#include "model/design/layout.h"

namespace weft {

Layout layoutFromJson(const JsonReader& json);
QJsonObject toJson(const Layout& layout);

}  // namespace weft
