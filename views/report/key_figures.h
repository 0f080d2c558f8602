#pragma once

#include "views/report/source.h"
#include "views/results/section.h"

namespace weft::report {

/// What a buyer looks at first: time or users, price, power and the tests.
Cards keyFigures(const Source& source);

}  // namespace weft::report
