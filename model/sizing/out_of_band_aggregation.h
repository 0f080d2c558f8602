#pragma once

#include "model/sizing/draft.h"

namespace weft {

/// Gives every switch of the `access` groups two links, at the uplink speed of `accessPart`.
void addOutOfBandAggregation(Draft& draft, const std::vector<ItemId>& access,
                             const Part& accessPart);

}  // namespace weft
