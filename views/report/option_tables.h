#pragma once

#include "simengine/analysis/compare/comparison.h"
#include "views/results/section.h"

/// The variants side by side on paper, a few to each table.
namespace weft::report {

/// What each is built from, where they differ.
void addOptionHardware(Section& section, const Comparison& comparison);
/// The same, under a heading and with their speed and power, where no engineer's table follows.
void addOptionsForBuyer(Section& section, const Comparison& comparison);
/// The first phase's results, under a heading. Those that read the same in all are named in one
/// line below.
void addOptionResults(Section& section, const Comparison& comparison);

}  // namespace weft::report
