#pragma once

#include "model/catalog/part.h"
#include "model/core/json_reader.h"

/// The form of a part in resources/catalog and in project files. See docs/formats.md.
namespace weft {

Part partFromJson(const JsonReader& json);
QJsonObject toJson(const Part& part);

}  // namespace weft
