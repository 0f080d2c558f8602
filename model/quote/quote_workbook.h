#pragma once

#include "model/quote/quote.h"

namespace weft {

/// Amounts, sums and the tax are formulas. Throws InputError.
QByteArray quoteWorkbook(const Quote& quote, const Settings& settings);

}  // namespace weft
