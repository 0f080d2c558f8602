#include "model/core/parse.h"

#include <cmath>

#include <QHash>
#include <QRegularExpression>

namespace weft {
namespace {

using Suffixes = QHash<QString, double>;

std::optional<double> parseWithSuffix(const QString& text, const Suffixes& suffixes) {
  // A comma is taken only as a thousands separator, and only where it cannot be a decimal sign.
  static const QRegularExpression form(
      R"(^([+-]?(?:[1-9]\d{0,2}(?:[, _]\d{3})+|\d*)(?:\.\d*)?(?:e[+-]?\d+)?)\s*(\D*)$)");
  static const QRegularExpression separators("[, _]");
  const QRegularExpressionMatch match = form.match(text.simplified().toLower());
  bool isNumber = false;
  const double number = match.captured(1).remove(separators).toDouble(&isNumber);
  const QString suffix = match.captured(2);
  if (!isNumber || (!suffix.isEmpty() && !suffixes.contains(suffix))) return std::nullopt;
  const double value = number * suffixes.value(suffix, 1);
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> parseCount(const QString& text) {
  return parseWithSuffix(text, {{"k", 1e3}, {"m", 1e6}, {"b", 1e9}, {"g", 1e9}, {"t", 1e12}});
}

std::optional<double> parseInUnit(const QString& text, const QString& unit) {
  static const QHash<QString, Suffixes> multiples{
      {"Gb/s", {{"g", 1}, {"gbps", 1}, {"gbe", 1}, {"t", 1e3}, {"tb/s", 1e3}, {"tbps", 1e3}}},
      {"kW", {{"w", 1e-3}, {"mw", 1e3}}},
      {"m", {{"km", 1e3}}},
      {"µs", {{"ns", 1e-3}, {"us", 1}, {"ms", 1e3}}},
  };
  Suffixes suffixes = multiples.value(unit);
  suffixes.insert(unit.toLower(), 1);
  return parseWithSuffix(text, suffixes);
}

std::optional<double> parseRatio(const QString& text) {
  const QStringList sides = text.split(':');
  const auto down = parseWithSuffix(sides.first(), {});
  const auto up = sides.size() == 2 ? parseWithSuffix(sides.last(), {}) : 1.0;
  if (sides.size() > 2 || !down || !up || *up <= 0 || !std::isfinite(*down / *up))
    return std::nullopt;
  return *down / *up;
}

std::optional<Bytes> parseBytes(const QString& text) {
  static const Suffixes sizes{{"b", 1},        {"k", 0x1p10},   {"m", 0x1p20},   {"g", 0x1p30},
                              {"kib", 0x1p10}, {"mib", 0x1p20}, {"gib", 0x1p30}, {"kb", 1e3},
                              {"mb", 1e6},     {"gb", 1e9}};
  const auto count = parseWithSuffix(text, sizes);
  return count ? std::optional(Bytes(*count)) : std::nullopt;
}

}  // namespace weft
