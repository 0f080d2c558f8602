#pragma once

#include "model/core/money.h"

/// For currencies such as the rupiah and the yen, whose hundredths nobody pays.
namespace weft {

/// 0 or 2.
int decimalsOf(Currency currency);
/// Also 2 where the amount has hundredths after all.
int decimalsOf(Money money);
/// To the nearest multiple of `units` in such a currency; unchanged in any other.
Money inWholeUnits(Money money, int units = 1);

}  // namespace weft
