#pragma once

#include "simengine/analysis/compare/remedy.h"
#include "views/results/compare/fix_results.h"

namespace weft {

/// What `weft-cli fix` calls the test's fix, as in "test-bandwidth".
QString remedyCode(AcceptanceTest test);
/// As in "Use 1:1, Adaptive".
QString remedyTitle(const Remedy& remedy);
QString remedyLabel(const Remedy& remedy);
/// What it does to the tests, to time and to money.
QString remedyPriceText(const Remedy& remedy);
QString noRemedyText();

OfferedFix offeredFix(const Remedy& remedy);

}  // namespace weft
