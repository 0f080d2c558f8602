#include "simengine/analysis/acceptance/results.h"

#include <algorithm>

#include "model/core/settings/acceptance_settings.h"

namespace weft {

double Procedure::limit(const Settings& settings) const {
  if (bound == Bound::None) return expected;
  return expected *
         (1 + (bound == Bound::AtLeast ? -1 : 1) * settings.get(setting::acceptTolerance));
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
  const TestCheck* worst = worstFailed(settings);
  return worst != nullptr ? worst->score(settings) : 1;
}

const TestResult& Acceptance::of(AcceptanceTest test) const {
  return *std::ranges::find(tests, test, &TestResult::test);
}

}  // namespace weft
