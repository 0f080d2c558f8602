#pragma once

#include "model/catalog/part.h"
#include "model/core/json_reader.h"

/// The pieces of a part's JSON that say how it is sold, and what comes with it.
namespace weft {

std::vector<OrderingCode> readCodes(const JsonReader& part);
QJsonArray codesJson(const std::vector<OrderingCode>& codes);

std::vector<Component> readComponents(const JsonReader& json, const QString& key);
QJsonArray componentsJson(const std::vector<Component>& components);

RackSystem readRackSystem(const JsonReader& json);
QJsonObject rackSystemJson(const RackSystem& rack);

NicSpec readNic(const JsonReader& json);
QJsonObject nicJson(const NicSpec& nic);

}  // namespace weft
