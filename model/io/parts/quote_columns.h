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

}  // namespace weft
