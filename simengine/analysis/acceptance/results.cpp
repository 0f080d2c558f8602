#include "simengine/analysis/acceptance/results.h"

#include <algorithm>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/own_error.h"

namespace weft {

double Procedure::limit(const Settings& settings) const {
  if (bound == Bound::None) return expected;
  const double asked = settings.get(setting::acceptTolerance);
  const double worst = underWorstSeed.value_or(expected);
  const double kept = 1 - ownErrorOf(measurement);
  return bound == Bound::AtLeast ? std::min(expected * (1 - asked), worst * kept)
                                 : std::max(expected * (1 + asked), worst / kept);
}

const TestCheck* TestResult::worstFailed(const Settings& settings) const {
  const TestCheck* worst = nullptr;
  for (const TestCheck& check : checks) {
    if (check.passes(settings)) continue;
    if (worst == nullptr || check.score(settings) < worst->score(settings)) worst = &check;
  }
  return worst;
}

double TestResult::score(const Settings& settings) const {
  if (!canRun()) return 0;
  const TestCheck* worst = worstFailed(settings);
  return worst != nullptr ? worst->score(settings) : 1;
}

const TestResult& Acceptance::of(AcceptanceTest test) const {
  return *std::ranges::find(tests, test, &TestResult::test);
}

}  // namespace weft
