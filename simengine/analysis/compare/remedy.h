#pragma once

#include <optional>
#include <vector>

#include "simengine/analysis/acceptance/score.h"
#include "simengine/analysis/compare/fix_price.h"

namespace weft {

/// Changes after which a failed test passes, and no passed one fails.
struct Remedy {
  AcceptanceTest test = AcceptanceTest::Topology;
  std::optional<Finding> mended;  ///< whose fix comes first, for what no setting can do
  std::vector<Assignment> assignments;
  FixPrice price;
  int testsPassed = 0;  ///< afterwards
  bool needsOtherParts =
      false;  ///< it balances in a way that the quoted switches are not sold with

  /// Returns what applySettings() says. Throws InputError.
  QStringList applyTo(Scenario& scenario) const;
};

/// Found by experiment: what the cause of the worst failed check suggests is tried, the least
/// drastic first, and the tests run again. Where that only helps, the next cause is taken on.
/// Empty if the test does not fail, or nothing that was tried passes it. Throws InputError and
/// Cancelled.
std::optional<Remedy> remedyFor(const Study& study, AcceptanceTest test,
                                const CancelToken& cancel = {});

}  // namespace weft
