#pragma once

#include "simengine/analysis/compare/outcome.h"

namespace weft {

/// What a finding's fix does, found by evaluating the fixed design.
struct FixPrice {
  Outcome before;
  Outcome after;
};

/// The finding has a fix. Throws InputError and Cancelled.
FixPrice priceFix(const Study& study, const Finding& finding, const CancelToken& cancel = {});

}  // namespace weft
