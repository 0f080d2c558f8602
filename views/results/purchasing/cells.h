#pragma once

#include "model/physical/bom/bom.h"
#include "views/results/table.h"

/// Prices and draws as the tables of parts show them. "≈" marks an estimate.
namespace weft {

/// To the cent; an unknown price says so.
Cell moneyCell(const std::optional<Money>& money, bool isEstimate = false);
/// Empty for what draws nothing.
Cell powerCell(Watts power, bool isEstimate = false);
/// Empty where the value is unknown.
Cell blankIfUnknown(const Value& value);
/// The ordering code, or why there is none.
Cell codeCell(const BomLine& line);

/// As in "Price, an estimate: a reseller's listing."
QString priceSourceText(const QString& source, bool isEstimate);
QString powerSourceText(const QString& source, bool isEstimate);
QString codeSourceText(const QString& source);

}  // namespace weft
