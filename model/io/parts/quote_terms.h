#pragma once

#include "model/core/quantity.h"
#include "model/io/parts/quote_columns.h"
#include "model/io/sheets/sheet_table.h"

/// What a row of a price list says besides its prices. All throw InputError.
namespace weft {

std::optional<Metres> quotedLength(const SheetTable& table, const SheetRow& row,
                                   std::optional<Metres> inName);
/// Of a range such as "8-12 weeks", the longer end.
std::optional<int> quotedWeeks(const SheetTable& table, const SheetRow& row);
QStringList quotedCountries(const SheetTable& table, const SheetRow& row,
                            quote_field::Field column);

}  // namespace weft
