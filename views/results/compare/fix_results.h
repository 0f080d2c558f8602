#pragma once

#include <QJsonObject>

#include "simengine/analysis/compare/fix_price.h"
#include "views/results/table.h"

namespace weft {

/// As in "Time: −4 %. Cost: +$920 k.".
QString fixPriceText(const FixPrice& price);

struct PricedFix {
  Finding finding;
  FixPrice price;
};

/// A row for each: the finding's code, the fix and its price.
Table fixTable(const std::vector<PricedFix>& fixes);
/// `fixes`, each with its outcomes `before` and `after`.
QJsonObject fixJson(const std::vector<PricedFix>& fixes);

}  // namespace weft
