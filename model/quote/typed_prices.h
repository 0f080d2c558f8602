#pragma once

#include "model/design/scenario.h"
#include "model/physical/bom/bom.h"

/// Prices and lines that the user types, in the project's currency. All throw InputError.
namespace weft {

/// What a price is for.
struct PricedItem {
  QString part;
  std::optional<Metres> length;

  /// A spare is priced as the part that it stands in for.
  static PricedItem of(const BomLine& line);
  /// By an id, a model, an ordering code or a line of the bill.
  static PricedItem named(const Scenario& scenario, const QString& name);
};

/// Nothing for empty text.
std::optional<double> typedAmount(const QString& text);

/// What the customer pays for one. Nothing goes back to the price list or the catalog.
void setSellingPrice(Scenario& scenario, const PricedItem& item, std::optional<double> amount);
/// What the user pays for one, to which the margin is added. Nothing goes back to the catalog.
void setBuyingPrice(Scenario& scenario, const PricedItem& item, std::optional<double> amount);

/// The lines that the user typed stay.
void emptyPriceList(Scenario& scenario);

/// A sentence if there are buying prices and no margin on them, so that a quote would give them
/// away; one for parts that are sold at a loss; and one if a price cannot be converted.
QStringList warningsAboutPrices(const Scenario& scenario);

/// Installation, freight, a service: every variant has it, in its first phase.
struct OwnLine {
  QString name;
  int quantity = 1;
  std::optional<double> sellingPrice;
  bool isOptional = false;
};

std::vector<OwnLine> ownLinesOf(const Scenario& scenario);
/// Adds it, or changes the line that was called `oldName`.
void setOwnLine(Scenario& scenario, const OwnLine& line, const QString& oldName = {});
void removeOwnLine(Scenario& scenario, const QString& name);

}  // namespace weft
