#include "model/checks/legacy_waivers.h"

#include <algorithm>
#include <cmath>

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

namespace weft {
namespace {

double roundedAsStored(double number) {
  return QString::number(number, 'g', 3).toDouble();
}

/// As in "40.0" and "0.500".
QString paddedDigits(double number) {
  const double rounded = roundedAsStored(number);
  if (rounded <= 0) return "0";
  const int magnitude = static_cast<int>(std::floor(std::log10(rounded)));
  return QString::number(rounded, 'f', std::clamp(2 - magnitude, 0, 6));
}

/// As in "40" and "0.5".
QString bareDigits(double number) {
  return QString::number(roundedAsStored(number), 'f', QLocale::FloatingPointShortest);
}

/// In the first of up to `steps` larger units, each a thousand of the last, that takes three
/// digits.
double inLargerUnit(double number, int steps) {
  for (; steps > 0 && roundedAsStored(number) >= 1000; --steps) number /= 1000;
  return number;
}

double inTimeUnit(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  constexpr double year = 365.25 * day;
  for (const double unit : {year, day, hour, minute}) {
    if (seconds >= 2 * unit) return seconds / unit;
  }
  return inLargerUnit(seconds * 1e6, 2);
}

QString storedNumber(const QString& code, Unit unit, double number) {
  switch (unit) {
    case Unit::Count:
      // Here it is the height of a rack.
      return code == "rack-overloaded" ? paddedDigits(number)
                                       : QString::number(std::llround(number));
    case Unit::Share: {
      const double percent = number * 100;
      return percent > 0 && percent < 1 ? QString::number(percent, 'f', 2) : paddedDigits(percent);
    }
    case Unit::Ratio:
      return bareDigits(number);
    case Unit::Time:
      return paddedDigits(inTimeUnit(number));
    case Unit::BitsPerSecond:
      return paddedDigits(inLargerUnit(number / 1e6, 2));
    case Unit::Power:
      return paddedDigits(number / 1e3);
    case Unit::Length:
      return bareDigits(inLargerUnit(number, 1));
    default:
      return paddedDigits(number);
  }
}

/// A user's name that reads like a number, a role, a network or a room was stored as one.
QString storedName(const QString& name) {
  static const QHash<QString, QString> terms{
      {"Appliances", "appliance"}, {"Storage nodes", "storage"}, {"Servers", "server"},
      {"Leaves", "leaf"},          {"Spines", "spine"},          {"Cores", "core"},
      {"Compute", "compute"},      {"Storage", "storage"},       {"Front end", "frontend"},
      {"Out-of-band", "oob"},      {"Core room", "core-room"}};
  static const QRegularExpression number(R"(^(?|Hall (\d+)|(\d+(?:\.\d+)?)\s?\S*)$)");
  const QRegularExpressionMatch match = number.match(QString(name).remove(','));
  return match.hasMatch() ? match.captured(1) : terms.value(name, name);
}

}  // namespace

bool matchesLegacyWaiver(const Waiver& waiver, const std::vector<Value>& values) {
  QStringList namesKept;
  QStringList namesAsTerms;
  for (const Value& value : values) {
    const std::optional<double> number = value.number();
    namesKept << (number ? storedNumber(waiver.code, value.unit(), *number) : value.identity());
    namesAsTerms << (number ? namesKept.back() : storedName(value.identity()));
  }
  // A name may hold the separator, and was taken for a term only in an English window.
  const QString stored = waiver.values.join('|');
  return stored == namesKept.join('|') || stored == namesAsTerms.join('|');
}

}  // namespace weft
