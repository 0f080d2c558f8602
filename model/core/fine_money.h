#pragma once

#include <QString>

#include "model/core/money.h"

namespace weft {

/// As formatMoney(), but down to the last digit that it shows of the smaller `addend`, so that a
/// sum can be followed: "$407.6 M" beside "$60.6 M". It has five digits at most.
QString formatMoneyAsFineAs(Money money, Money addend);

}  // namespace weft
