#pragma once

#include <vector>

#include "views/results/headline.h"

namespace weft {

/// Those that have a tile under the settings' workloads.
std::vector<const Headline*> tiledHeadlines(const Settings& settings);
/// With the note that stands below it. `outcome` is the evaluation's, which may lack either part.
Metric tileMetric(const Headline& headline, const Outcome& outcome, const Evaluation& evaluation,
                  const Settings& settings);
/// The errors and warnings that are not waived.
Metric checksMetric(const Evaluation& evaluation);

/// The tiles, and then the checks.
Metrics scoreboard(const Evaluation& evaluation, const Settings& settings);

}  // namespace weft
