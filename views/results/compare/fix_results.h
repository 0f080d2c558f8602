#pragma once

#include <QJsonObject>

#include "simengine/analysis/compare/fix_price.h"
#include "views/results/table.h"

namespace weft {

/// As in "Time: −4 %. Cost: +$920 k.".
QString fixPriceText(const FixPrice& price);
/// Beside its button, a line for each change: "−4 % time" and "+$920 k".
QString shortFixPriceText(const FixPrice& price);

/// Of a finding or of a failed test.
struct OfferedFix {
  QString code;
  QString subject;
  QString label;
  QString priceText;
  FixPrice price;
};
OfferedFix offeredFix(const Finding& finding, const FixPrice& price);

/// A row for each: its code, the fix and its price.
Table fixTable(const std::vector<OfferedFix>& fixes);
/// `fixes`, each with its outcomes `before` and `after`.
QJsonObject fixJson(const std::vector<OfferedFix>& fixes);

}  // namespace weft
