#pragma once

#include <QJsonObject>

#include "model/io/sheets/reading.h"

namespace weft {

/// As in "quote.csv: CSV, UTF-8".
QString accountTitle(const Account& account);
/// The heading, or the number of a column that has none.
QString columnTitle(const Account& account, int column);
/// A sentence for each assumption, and for the first `mostIgnored` of what was left out.
QStringList accountRemarks(const Account& account, int mostIgnored);
inline constexpr int ignoredInFewLines = 8;
/// The whole account in a few lines.
QStringList accountLines(const Account& account);
QJsonObject accountJson(const Account& account);

}  // namespace weft
