#include "model/io/readers/link_speed.h"

#include <cmath>
#include <set>

#include <QHash>
#include <QRegularExpression>

namespace weft {
namespace {

constexpr double fastestPortGbps = 6400;

std::optional<BitRate> infiniBandSpeed(const QString& text) {
  static const QRegularExpression form(
      R"(^(?:ib|infiniband-?)?(?:(\d{1,2})x)?([a-z]dr)(\d{0,3})$)");
  static const QHash<QString, double> laneGbps{{"sdr", 2.5}, {"ddr", 5},  {"qdr", 10},
                                               {"fdr", 14},  {"edr", 25}, {"hdr", 50},
                                               {"ndr", 100}, {"xdr", 200}};
  const QRegularExpressionMatch match = form.match(text);
  if (!laneGbps.contains(match.captured(2))) return std::nullopt;
  const int suffix = match.captured(3).toInt();
  if (suffix >= 100) return gbps(suffix);
  const int lanes = match.captured(1).toInt() > 0 ? match.captured(1).toInt() : 4;
  return gbps(lanes * (suffix == 10 ? 10 : laneGbps.value(match.captured(2))));
}

double gbpsPerPrefix(const QString& prefix) {
  return prefix == u"t" ? 1e3 : prefix == u"g" ? 1 : prefix == u"m" ? 1e-3 : 1e-6;
}

/// The legs of "800G to 2x400G", or the one speed among the words of "QSFP112 400G DR4".
std::optional<BitRate> speedAmongWords(const QString& text) {
  static const QRegularExpression speed(
      R"((?<![\w.,])(\d{1,2} ?[x×*] ?)?(\d{1,4}(?:\.\d)?) ?([gt])(?:b|be|bps)?(?![a-z\d]))");
  std::set<double> plain;
  std::set<double> legs;
  for (const QRegularExpressionMatch& match : speed.globalMatch(text)) {
    (match.hasCaptured(1) ? legs : plain)
        .insert(match.captured(2).toDouble() * gbpsPerPrefix(match.captured(3)));
  }
  const std::set<double>& found = legs.empty() ? plain : legs;
  if (found.size() != 1 || *found.begin() <= 0 || *found.begin() > fastestPortGbps)
    return std::nullopt;
  return gbps(*found.begin());
}

QString prefixInHeading(const QString& heading) {
  static const QRegularExpression unit(R"(([kmgt])(?:bps|b/s|bit|b\b))");
  return unit.match(heading.toLower()).captured(1);
}

}  // namespace

bool namesSpeedUnit(const QString& heading) {
  return !prefixInHeading(heading).isEmpty();
}

std::optional<BitRate> parseLinkSpeed(const QString& text, const QString& unit) {
  static const QRegularExpression spacing(R"([\s_'’\x{202f}])");
  static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([.,]\d00)([.,]000)*([.,]0{1,2})?$)");
  static const QRegularExpression form(
      R"(^([\d.,]+(?:e[+-]?\d+)?)(?:([kmgt])(?:b|bps|b/s|bits?|bits?/s|be|e|ig|ige|base.*)?|(base.*))?$)");
  const QString typed = text.left(100).toLower().remove(spacing);
  if (const auto rate = infiniBandSpeed(typed)) return rate;
  const QRegularExpressionMatch match = form.match(typed);
  if (!match.hasMatch()) return speedAmongWords(text.left(100).toLower());
  QString prefix = match.hasCaptured(3) ? "m" : match.captured(2);
  if (prefix.isEmpty()) prefix = prefixInHeading(unit);

  // No port's speed has three decimals, so "400,000" and "400.000" are both in thousands.
  QString digits = match.captured(1);
  if (const auto groups = grouped.match(digits); groups.hasMatch() && prefix != u"t") {
    digits = digits.chopped(groups.capturedLength(3)).remove(u'.').remove(u',');
  }
  double value = digits.replace(u',', u'.').toDouble();
  if (!prefix.isEmpty()) {
    value *= gbpsPerPrefix(prefix);
  } else if (value >= 1000 && value != 1600 && value != 3200) {
    for (int step = 0; step < 3 && (step == 0 || value > fastestPortGbps); ++step) value /= 1000;
  }
  if (value < 1e-6 || value > fastestPortGbps) return std::nullopt;
  // Through text, so that every spelling gives the same bits.
  return gbps(QString::number(value, 'g', 9).toDouble());
}

}  // namespace weft
