#pragma once

#include "model/core/json_reader.h"
#include "model/design/design.h"

/// The stored form of a design. See docs/formats.md.
namespace weft {

/// Also checks that ids are unique and that every reference has its item.
Design designFromJson(const JsonReader& json);
QJsonObject toJson(const Design& design);

}  // namespace weft
