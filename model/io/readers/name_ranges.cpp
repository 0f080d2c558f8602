#include "model/io/readers/name_ranges.h"

namespace weft {
namespace {

/// The numbers of "01-04,7", as wide as each range's first.
std::optional<QStringList> numbersInRanges(QStringView ranges, qsizetype most) {
  QStringList numbers;
  for (const QStringView range : ranges.split(u',')) {
    const qsizetype dash = range.indexOf(u'-');
    const QStringView start = (dash < 0 ? range : range.left(dash)).trimmed();
    bool hasFirst = false;
    bool hasLast = false;
    const qint64 first = start.toUInt(&hasFirst);
    const qint64 last = range.mid(dash + 1).toUInt(&hasLast);
    if (!hasFirst || !hasLast || last < first || numbers.size() + last - first >= most)
      return std::nullopt;
    for (qint64 number = first; number <= last; ++number)
      numbers << QString::number(number).rightJustified(start.size(), u'0');
  }
  return numbers;
}

std::optional<QStringList> namesInPattern(QStringView pattern, qsizetype most) {
  constexpr int longestPattern = 100'000;
  constexpr int longestName = 500;
  if (pattern.size() > longestPattern || most < 1) return std::nullopt;
  QStringList names{QString()};
  for (qsizetype open = pattern.indexOf(u'['); open >= 0; open = pattern.indexOf(u'[')) {
    const qsizetype close = pattern.indexOf(u']', open);
    if (close < 0 || names.front().size() + open > longestName) return std::nullopt;
    const auto numbers =
        numbersInRanges(pattern.mid(open + 1, close - open - 1), most / names.size());
    if (!numbers) return std::nullopt;
    QStringList longer;
    for (const QString& name : std::as_const(names)) {
      for (const QString& number : *numbers)
        longer << name + pattern.left(open).toString() + number;
    }
    names = longer;
    pattern = pattern.mid(close + 1);
  }
  if (pattern.contains(u']') || pattern.size() > longestName) return std::nullopt;
  for (QString& name : names) name += pattern;
  return names;
}

}  // namespace

std::optional<QStringList> expandNameRanges(QStringView list, int most) {
  QStringList all;
  qsizetype start = 0;
  bool isInBrackets = false;
  for (qsizetype i = 0; i <= list.size(); ++i) {
    if (i < list.size()) {
      if (list[i] == u'[' || list[i] == u']') isInBrackets = list[i] == u'[';
      if (list[i] != u',' || isInBrackets) continue;
    }
    const QStringView pattern = list.mid(start, i - start).trimmed();
    start = i + 1;
    if (pattern.isEmpty()) continue;
    const auto names = namesInPattern(pattern, most - all.size());
    if (!names) return std::nullopt;
    all << *names;
  }
  return all;
}

}  // namespace weft
