#pragma once

#include <vector>

#include "model/core/value.h"
#include "model/design/waiver.h"

/// A legacy waiver holds each value of a finding's title as digits without a unit: "40.0" for 40
/// kW, "2.5" for 2.5 hours. These rules are a file format, so they must not follow
/// model/core/format.h.
namespace weft {

/// Whether these values of a title would have been stored as the waiver's are.
bool matchesLegacyWaiver(const Waiver& waiver, const std::vector<Value>& values);

}  // namespace weft
