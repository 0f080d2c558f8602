#pragma once

#include <QJsonObject>

#include "model/core/json_reader.h"
#include "model/design/own_workload.h"

namespace weft {

QJsonObject toJson(const OwnWorkload& workload);
/// Throws InputError.
OwnWorkload ownWorkloadFromJson(const JsonReader& json);

}  // namespace weft
