#pragma once

#include "model/catalog/price_list.h"
#include "model/design/scenario.h"

namespace weft {

/// A discount takes the list price to the buying price, and a margin that to the selling price.
enum class PriceLevel { List, Buying, Selling };

/// The scenario's parts with the price list's prices, lead times and countries, in the project's
/// currency. A price that has no exchange rate is missing.
Catalog pricedCatalog(const Scenario& scenario, PriceLevel level);

/// With the price of its length; empty when the part has no price.
std::optional<Money> unitPrice(const Part& part, Metres length);
/// In the project's currency. The default is in dollars, and is converted.
double kilowattHourPrice(const Settings& settings);

/// These three throw InputError where the currency or the country cannot be read.
Currency projectCurrency(const Settings& settings);
void requireReadablePrices(const Settings& settings);
/// The currencies whose exchange rates the project needs and lacks.
QStringList missingExchangeRates(const Scenario& scenario);

}  // namespace weft
