#pragma once

#include "simengine/analysis/compare/outcome.h"

namespace weft {

/// What a finding's fix does, found by evaluating the fixed design.
struct FixPrice {
  Outcome before;
  Outcome after;

  /// As in "Time: −4 %. Cost: +$920 k.".
  [[nodiscard]] QString text() const;
};

/// The finding has a fix. Throws Cancelled.
FixPrice priceFix(const Scenario& scenario, const Evaluation& evaluation, const Finding& finding,
                  const CancelToken& cancel = {});

}  // namespace weft
