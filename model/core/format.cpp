#include "model/core/format.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <initializer_list>

#include <QLocale>

#include "model/core/fine_money.h"
#include "model/core/language.h"
#include "model/core/tr.h"
#include "model/core/whole_units.h"

namespace weft {
namespace {

using DigitWriter = std::function<QString(double)>;

double toThreeDigits(double value) {
  return QString::number(value, 'g', 3).toDouble();
}

QString withoutTrailingZeros(double value) {
  return textLocale().toString(toThreeDigits(value), 'f', QLocale::FloatingPointShortest);
}

/// `patterns` hold units that each stand for a thousand of the one before.
QString inThousands(double value, std::initializer_list<QString> patterns,
                    const DigitWriter& digits = formatNumber) {
  const auto* pattern = patterns.begin();
  for (; std::abs(toThreeDigits(value)) >= 1000 && pattern + 1 != patterns.end(); ++pattern) {
    value /= 1000;
  }
  return pattern->arg(digits(value));
}

/// Chinese counts in powers of ten thousand.
QString inMyriads(double value, const DigitWriter& digits) {
  const double size = std::abs(toThreeDigits(value));
  if (size >= 1e12) return digits(value / 1e12) + " 万亿";
  if (size >= 1e8) return digits(value / 1e8) + " 亿";
  return size >= 1e4 ? digits(value / 1e4) + " 万" : digits(value);
}

QString withCurrency(Money money, const QString& digits) {
  const QString code = money.currency().code();
  return (money.cents() < 0 ? "−" : "") + (code == "USD" ? "$" : code + ' ') + digits;
}

QString roundedMoney(Money money, const DigitWriter& digits) {
  const double amount = std::abs(money.amount());
  if (writesChinese()) return withCurrency(money, inMyriads(amount, digits));
  return withCurrency(
      money, inThousands(amount, {"%1", Tr::tr("%1 k"), Tr::tr("%1 M"), Tr::tr("%1 B")}, digits));
}

int powerOfTenIn(double value) {
  return static_cast<int>(std::floor(std::log10(std::abs(value))));
}

/// `digits` writes the time in the unit that suits it, and gets that unit's seconds too.
template <class Digits>
QString inUnitOfTime(Seconds time, Digits digits) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365.25 * day;
  const double size = std::abs(time.value());
  const auto in = [&](double unit) { return digits(time.value() / unit, unit); };
  if (size >= 2 * year) return Tr::tr("%1 years").arg(in(year));
  if (size >= 2 * day) return Tr::tr("%1 days").arg(in(day));
  if (size >= 2 * hour) return Tr::tr("%1 h").arg(in(hour));
  if (size >= 2 * minute) return Tr::tr("%1 min").arg(in(minute));
  if (size == 0) return Tr::tr("%1 s").arg(0);
  if (toThreeDigits(size) >= 1) return Tr::tr("%1 s").arg(in(1));
  return toThreeDigits(size) >= 1e-3 ? Tr::tr("%1 ms").arg(in(1e-3))
                                     : Tr::tr("%1 µs").arg(in(1e-6));
}

}  // namespace

QString formatNumber(double value) {
  const double rounded = toThreeDigits(value);
  if (rounded == 0) return textLocale().toString(0);
  return textLocale().toString(rounded, 'f', std::clamp(2 - powerOfTenIn(rounded), 0, 6));
}

QString formatCount(qint64 count) {
  return textLocale().toString(count);
}

double toTwoDigits(double value) {
  return QString::number(value, 'g', 2).toDouble();
}

QString roughCount(double count) {
  return formatCount(qRound64(toTwoDigits(count)));
}

QString formatLargeCount(double count) {
  if (writesChinese()) return inMyriads(count, withoutTrailingZeros);
  return inThousands(count, {"%1", Tr::tr("%1 k"), Tr::tr("%1 M"), Tr::tr("%1 B"), Tr::tr("%1 T")},
                     withoutTrailingZeros);
}

QString formatPercent(double fraction) {
  const double percent = fraction * 100;
  const bool isSmall = percent != 0 && std::abs(percent) < 1;
  return Tr::tr("%1 %").arg(isSmall ? textLocale().toString(percent, 'f', 2)
                                    : formatNumber(percent));
}

QString formatRatio(double ratio) {
  return withoutTrailingZeros(ratio) + ":1";
}

QString formatDuration(Seconds time) {
  return inUnitOfTime(time, [](double value, double /*unit*/) { return formatNumber(value); });
}

QString formatDuration(Seconds time, Seconds doubt) {
  if (doubt <= Seconds()) return formatDuration(time);
  return inUnitOfTime(time, [&](double value, double unit) {
    // The last digit shown is the first of the doubt, and there are one to three digits.
    const double first = std::floor(std::log10(std::abs(value)));
    const double last = std::clamp(std::floor(std::log10(doubt.value() / unit)), first - 2, first);
    const double step = std::pow(10, last);
    return textLocale().toString(std::round(value / step) * step, 'f',
                                 std::max(0, -static_cast<int>(last)));
  });
}

QString formatBytes(Bytes size) {
  return inThousands(size.value(), {Tr::tr("%1 B"), Tr::tr("%1 kB"), Tr::tr("%1 MB"),
                                    Tr::tr("%1 GB"), Tr::tr("%1 TB"), Tr::tr("%1 PB")});
}

QString formatPortRate(BitRate rate) {
  if (rate > BitRate() && rate < gbps(0.001)) return Tr::tr("serial");
  return inThousands(inGbps(rate), {"%1G", "%1T"}, withoutTrailingZeros);
}

QString formatBitRate(BitRate rate) {
  return inThousands(rate.value() / 1e6, {Tr::tr("%1 Mb/s"), Tr::tr("%1 Gb/s"), Tr::tr("%1 Tb/s")});
}

QString formatPower(Watts power) {
  return inThousands(power.value(), {Tr::tr("%1 W"), Tr::tr("%1 kW"), Tr::tr("%1 MW")});
}

QString formatEnergy(Joules energy) {
  return inThousands(inKilowattHours(energy),
                     {Tr::tr("%1 kWh"), Tr::tr("%1 MWh"), Tr::tr("%1 GWh")});
}

QString formatLength(Metres length) {
  return inThousands(length.value(), {Tr::tr("%1 m"), Tr::tr("%1 km")}, withoutTrailingZeros);
}

QString formatMoney(Money money) {
  return roundedMoney(money, formatNumber);
}

QString formatMoneyAsFineAs(Money money, Money addend) {
  if (addend.cents() <= 0 || money <= addend) return formatMoney(money);
  const int more =
      std::clamp(powerOfTenIn(money.amount()) - powerOfTenIn(toThreeDigits(addend.amount())), 0, 2);
  return roundedMoney(money, [more](double value) {
    return textLocale().toString(value, 'f', std::max(0, 2 + more - powerOfTenIn(value)));
  });
}

QString formatMoneyExact(Money money) {
  return withCurrency(money,
                      textLocale().toString(std::abs(money.amount()), 'f', decimalsOf(money)));
}

void useReadableLocale() {
  if (QLocale().language() == QLocale::C) {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
  }
}

}  // namespace weft
