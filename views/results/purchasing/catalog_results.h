#pragma once

#include <span>

#include "model/io/parts/price_import.h"
#include "views/results/section.h"

/// The catalog's parts and the project's price list.
namespace weft {

/// A row's id is its part's place in `parts`.
Table partTable(const std::vector<const Part*>& parts, bool showsIds, bool showsPrices = true);
/// Each field that can be edited, with its key and its value.
Table partFieldTable(const Part& part, const Catalog& catalog);
/// The sources of its price and power, and its id.
QStringList partFacts(const Part& part, bool showsPrice);

/// Without `showsBuying`, no cell holds a list price, a discount or a margin.
Table priceTable(const std::vector<PriceEntry>& entries, const Catalog& catalog, bool showsBuying);
/// The lines of a file that were not taken, or were taken with a note.
Table priceRemarkTable(std::span<const PriceRemark> remarks);

}  // namespace weft
