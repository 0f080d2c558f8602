#pragma once

#include <array>

#include "simengine/analysis/compare/comparison.h"
#include "views/results/chart.h"
#include "views/results/headline.h"

/// Charts of what designs cost against what they deliver.
namespace weft {

/// Cost across, and upwards what is weighed against it under these settings.
Chart tradeOffChart(const Settings& settings, std::vector<Series> series);
/// Adds nothing for a design on which that workload does not run.
void addTradeOffPoint(Series& series, const Settings& settings, const Outcome& outcome,
                      QString label, int id);

/// A point for each variant, with the variant as its id.
Chart tradeOffChart(const Comparison& comparison);
/// The same two headlines as bars: first what is weighed against cost, with a caption for both.
std::array<Chart, 2> comparisonBars(const Comparison& comparison);

}  // namespace weft
