#include "views/diagram/short_names.h"

#include <algorithm>

namespace weft {
namespace {

bool partsWords(QChar letter) {
  return letter == '-' || letter == '_' || letter == ' ';
}

/// At the break that is nearest to its middle, if it has one.
QString onTwoLines(const QString& name) {
  qsizetype best = 0;
  for (qsizetype end = 1; end < name.size(); ++end) {
    if (partsWords(name[end - 1]) &&
        std::abs(2 * end - name.size()) < std::abs(2 * best - name.size()))
      best = end;
  }
  return best == 0 ? name : name.first(best).trimmed() + '\n' + name.sliced(best);
}

}  // namespace

qsizetype sharedLeadOf(const QStringList& names) {
  if (names.size() < 2) return 0;
  const QString first = names.front().section('.', 0, 0);
  qsizetype length = std::max<qsizetype>(0, first.size() - 1);
  for (const QString& name : names) {
    const auto differing = std::ranges::mismatch(first, name).in1;
    length = std::min({length, static_cast<qsizetype>(differing - first.begin()),
                       std::max<qsizetype>(0, name.size() - 1)});
  }
  while (length > 0 && !partsWords(first[length - 1])) --length;
  return length;
}

QStringList shorteningsOf(const QString& name, qsizetype lead, bool mayWrap) {
  const QString host = name.section('.', 0, 0);
  const QString rest = lead < host.size() ? host.sliced(lead) : host;
  qsizetype stem = host.size();
  while (stem > 0 && host[stem - 1].isDigit()) --stem;
  const QString last = host.section('-', -1);
  const QString number = stem < host.size() ? host.sliced(stem) : last;
  const QString initial = stem < host.size() ? (last == number ? host : last).left(1) : QString();
  const auto wrapped = [&](const QString& text) { return mayWrap ? onTwoLines(text) : text; };
  const QString tag = initial.toUpper() + number;
  return {name, host, wrapped(host), rest, wrapped(rest), last == number ? tag : last, tag, number};
}

}  // namespace weft
