#pragma once

#include <array>

#include "model/io/sheets/sheet_table.h"

namespace weft {

/// The fields of a price list or a distributor's quote, parallel to quoteColumns().
namespace quote_field {
enum Field {
  PartName,
  OtherCode,
  ListPrice,
  NetPrice,
  ListTotal,
  NetTotal,
  Price,  ///< list or net: the other columns decide
  Quantity,
  PricedPer,
  Description,
  Vendor,
  CurrencyCode,
  Discount,
  Margin,
  Length,
  LeadTime,
  SoldIn,
  NotSoldIn
};
inline constexpr std::array moneyFields{ListPrice, NetPrice, ListTotal, NetTotal, Price};
}  // namespace quote_field

std::vector<ColumnSpec> quoteColumns();

/// What a heading such as "Price (k$)" or "单价（万元）" counts in.
double scaleOfHeading(const QString& heading);
/// Says if a column that is not read may hold the price that counts, or a price includes tax.
void noteDoubtfulColumns(const FileReading& reading);
/// As in "-$500" and an accountant's "(500.00)".
bool isDeduction(const QString& cell);

}  // namespace weft
