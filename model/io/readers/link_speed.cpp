#include "model/io/readers/link_speed.h"

#include <cmath>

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

}  // namespace

std::optional<BitRate> parseLinkSpeed(const QString& text, const QString& unit) {
  static const QRegularExpression spacing(R"([\s_'’\x{202f}])");
  static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([.,]\d00)([.,]000)*([.,]0{1,2})?$)");
  static const QRegularExpression form(
      R"(^([\d.,]+(?:e[+-]?\d+)?)(?:([kmgt])(?:b|bps|b/s|bits?|bits?/s|be|e|ig|ige|base.*)?|(base.*))?$)");
  static const QRegularExpression unitInHeading(R"(([kmgt])(?:bps|b/s|bit|b\b))");
  const QString typed = text.left(100).toLower().remove(spacing);
  if (const auto rate = infiniBandSpeed(typed)) return rate;
  const QRegularExpressionMatch match = form.match(typed);
  QString prefix = match.hasCaptured(3) ? "m" : match.captured(2);
  if (prefix.isEmpty()) prefix = unitInHeading.match(unit.toLower()).captured(1);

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
