#pragma once

#include <QString>

#include "model/core/money.h"
#include "model/core/quantity.h"

/// Figures for people: three significant digits and a unit, in the user's locale.
namespace weft {

QString formatNumber(double value);
QString formatCount(qint64 count);
double toTwoDigits(double value);
/// To two digits, for a count that is predicted.
QString roughCount(double count);
/// With a suffix, as in "70.6 B" parameters or "1 T" tokens.
QString formatLargeCount(double count);
QString formatPercent(double fraction);
QString formatRatio(double ratio);
QString formatDuration(Seconds time);
/// Without the digits that an error of `doubt` either way makes meaningless.
QString formatDuration(Seconds time, Seconds doubt);
QString formatBytes(Bytes size);
/// As ports are named: "400G", "1.6T".
QString formatPortRate(BitRate rate);
QString formatBitRate(BitRate rate);
QString formatPower(Watts power);
QString formatEnergy(Joules energy);
QString formatLength(Metres length);
/// Rounded, as in "$4.61 M".
QString formatMoney(Money money);
/// To the cent, as in "$4,612,080.00".
QString formatMoneyExact(Money money);

/// A system locale of "C" has no digit grouping; English suits people better.
void useReadableLocale();

}  // namespace weft
