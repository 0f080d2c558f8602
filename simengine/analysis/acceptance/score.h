#pragma once

#include <vector>

#include "model/core/settings/acceptance_settings.h"
#include "simengine/analysis/acceptance/results.h"

namespace weft {

/// The six tests at a glance.
struct AcceptanceScore {
  Purpose purpose = Purpose::Training;
  int passed = 0;
  double score = 0;  ///< the weighted mean of the tests' scores, from 0 to 1
  std::vector<AcceptanceTest> failed;
  std::vector<AcceptanceTest> notRun;  ///< neither passed nor failed

  [[nodiscard]] bool passesAll() const { return failed.empty() && notRun.empty(); }
};

AcceptanceScore scoreOf(const Acceptance& acceptance, const Settings& settings);

/// As set, or as the workload implies.
Purpose purposeOf(const Settings& settings);

/// Each purpose's weights add up to 1.
double weightOf(AcceptanceTest test, Purpose purpose);

}  // namespace weft
