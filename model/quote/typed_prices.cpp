#include "model/quote/typed_prices.h"

#include <cmath>

#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/parse.h"
#include "model/core/settings/project_settings.h"
#include "model/core/tr.h"
#include "model/design/pricing.h"
#include "model/io/parts/part_matcher.h"

namespace weft {
namespace {

void requireRoomFor(const PriceEntry& entry, double amount) {
  constexpr double highestLine = 1e13;  // a double still holds its cents
  if (amount > highestPrice || amount * entry.ownQuantity > highestLine)
    throw InputError(
        Tr::tr("A price may be up to %1, and a line up to %2.")
            .arg(formatCount(std::llround(highestPrice)), formatCount(std::llround(highestLine))));
}

/// A line of the user's own may be free of charge. A part at zero would always be the cheapest.
std::optional<Money> checkedPrice(const Scenario& scenario, const PriceEntry& entry,
                                  std::optional<double> amount) {
  if (!amount) return std::nullopt;
  if (!(*amount >= (entry.ownQuantity > 0 ? 0 : 0.005)))
    throw InputError(Tr::tr("A price is a number above zero, such as 1250.50."));
  requireRoomFor(entry, *amount);
  return Money::fromAmount(*amount, projectCurrency(scenario.settings));
}

PriceEntry entryFor(const Scenario& scenario, const PricedItem& item) {
  const PriceEntry* known = scenario.prices.find(item.part, item.length);
  return known != nullptr ? *known : PriceEntry{item.part, item.length};
}

/// In its old place, so that the user's lines keep their order.
void storeEntry(PriceList& prices, const PricedItem& item, const PriceEntry& entry) {
  const auto old = std::ranges::find_if(prices.entries, [&](const PriceEntry& one) {
    return one.part == item.part && one.length == item.length;
  });
  if (old == prices.entries.end()) {
    prices.entries.push_back(entry);
  } else {
    *old = entry;
  }
  std::erase(prices.entries, PriceEntry{entry.part, entry.length});
}

/// The parts whose typed price is below a firm buying price.
QStringList partsSoldAtALoss(const Scenario& scenario) {
  const auto isTyped = [](const PriceEntry& entry) {
    return entry.sellingPrice && entry.listPrice;
  };
  if (std::ranges::none_of(scenario.prices.entries, isTyped)) return {};
  const Catalog buying = pricedCatalog(scenario, PriceLevel::Buying);
  const Catalog selling = pricedCatalog(scenario, PriceLevel::Selling);
  QStringList names;
  for (const PriceEntry& entry : scenario.prices.entries) {
    const Part* part = selling.find(entry.part);
    if (!isTyped(entry) || part == nullptr) continue;
    const Metres length = entry.length.value_or(Metres());
    const std::optional<Money> paid = unitPrice(buying.at(entry.part), length);
    const std::optional<Money> asked = unitPrice(*part, length);
    if (paid && asked && *asked < *paid) names << part->name();
  }
  names.removeDuplicates();
  return names;
}

}  // namespace

PricedItem PricedItem::of(const BomLine& line) {
  return {line.part->kind == PartKind::Spare ? line.part->id.section(':', 1) : line.part->id,
          line.length > Metres() ? std::optional(line.length) : std::nullopt};
}

PricedItem PricedItem::named(const Scenario& scenario, const QString& name) {
  if (scenario.prices.find(ownLineId(name), {}) != nullptr) return {ownLineId(name)};
  const PartMatch match = PartMatcher(scenario.catalog).match(name, {});
  QStringList ids;
  for (const Part* part : match.parts) ids << part->id;
  if (ids.isEmpty()) throw InputError(Tr::tr("The catalog has no part “%1”.").arg(name.left(60)));
  if (ids.size() > 1)
    throw InputError(
        Tr::tr("“%1” may mean %2. Write one of these ids.").arg(name.left(60), ids.join(", ")));
  const Part& part = *match.parts.front();
  return {part.id, part.media && part.kind != PartKind::Transceiver ? match.length : std::nullopt};
}

std::optional<double> typedAmount(const QString& text) {
  if (text.trimmed().isEmpty()) return std::nullopt;
  if (const auto amount = parseCount(text)) return amount;
  throw InputError(Tr::tr("“%1” is no price. Type a number without a currency, such as 1250.50.")
                       .arg(text.left(60)));
}

void setSellingPrice(Scenario& scenario, const PricedItem& item, std::optional<double> amount) {
  PriceEntry entry = entryFor(scenario, item);
  entry.sellingPrice = checkedPrice(scenario, entry, amount);
  storeEntry(scenario.prices, item, entry);
}

void setBuyingPrice(Scenario& scenario, const PricedItem& item, std::optional<double> amount) {
  PriceEntry entry = entryFor(scenario, item);
  const std::optional<Money> paid = checkedPrice(scenario, entry, amount);
  const std::optional<Money> list = entry.listPrice;
  // As a net price in a price list: a stated list price stays, and the discount follows.
  if (paid && list && list->currency() == paid->currency() && *list > *paid) {
    entry.discount = 1 - paid->amount() / list->amount();
  } else {
    entry.listPrice = paid;
    entry.discount = paid ? std::optional(0.0) : std::nullopt;
  }
  storeEntry(scenario.prices, item, entry);
}

void emptyPriceList(Scenario& scenario) {
  std::erase_if(scenario.prices.entries, [](const PriceEntry& entry) {
    return nameOfOwnLine(entry.part).isEmpty() || entry.listPrice;
  });
}

QStringList warningsAboutPrices(const Scenario& scenario) {
  const auto isBare = [](const PriceEntry& entry) {
    return entry.discount && !entry.margin && !entry.sellingPrice;
  };
  QStringList warnings;
  if (scenario.settings.get(setting::margin) == 0 &&
      (scenario.settings.get(setting::discount) > 0 ||
       std::ranges::any_of(scenario.prices.entries, isBare)))
    warnings << Tr::tr("No margin is set, so the customer sees the prices that you pay.");
  if (const QStringList names = partsSoldAtALoss(scenario); !names.isEmpty())
    warnings << Tr::tr("The typed price is below what you pay for: %1.").arg(names.join("; "));
  // The bill may have no unpriced line to show for it, since priced media are chosen first.
  if (const QStringList codes = missingExchangeRates(scenario); !codes.isEmpty())
    warnings << Tr::tr("There is no exchange rate for %1, so the prices that need it are not used.")
                    .arg(codes.join(", "));
  return warnings;
}

std::vector<OwnLine> ownLinesOf(const Scenario& scenario) {
  Scenario own{.settings = scenario.settings};
  std::ranges::copy_if(
      scenario.prices.entries, std::back_inserter(own.prices.entries),
      [](const PriceEntry& entry) { return !nameOfOwnLine(entry.part).isEmpty(); });
  const Catalog selling = pricedCatalog(own, PriceLevel::Selling);
  std::vector<OwnLine> lines;
  for (const PriceEntry& entry : own.prices.entries) {
    OwnLine& line = lines.emplace_back(
        OwnLine{nameOfOwnLine(entry.part), entry.ownQuantity, std::nullopt, entry.isOptional});
    if (const auto price = selling.at(entry.part).price.value) line.sellingPrice = price->amount();
  }
  return lines;
}

void setOwnLine(Scenario& scenario, const OwnLine& line, const QString& oldName) {
  constexpr int longestName = 300;
  constexpr int mostPieces = 1'000'000;
  const QString name = line.name.simplified();
  if (name.isEmpty() || name.size() > longestName)
    throw InputError(Tr::tr("A line needs a description of up to %1 characters.").arg(longestName));
  if (line.quantity < 1 || line.quantity > mostPieces)
    throw InputError(
        Tr::tr("A quantity is a whole number from 1 to %1.").arg(formatCount(mostPieces)));
  if (name != oldName && scenario.prices.find(ownLineId(name), {}) != nullptr)
    throw InputError(Tr::tr("There is already a line “%1”.").arg(name));
  const PricedItem item{ownLineId(oldName.isEmpty() ? name : oldName)};
  const std::vector<OwnLine> lines = ownLinesOf(scenario);
  const auto old = std::ranges::find(lines, oldName, &OwnLine::name);
  PriceEntry entry = entryFor(scenario, item);
  entry.part = ownLineId(name);
  entry.ownQuantity = line.quantity;
  entry.isOptional = line.isOptional;
  const std::optional<Money> price = checkedPrice(scenario, entry, line.sellingPrice);
  // A price that came from a list goes on following the margin until it is changed.
  if (old == lines.end() || old->sellingPrice != line.sellingPrice) {
    entry.sellingPrice = price;
    if (!price) entry.listPrice.reset();
  }
  storeEntry(scenario.prices, item, entry);
}

void removeOwnLine(Scenario& scenario, const QString& name) {
  const auto isIt = [&](const PriceEntry& entry) { return entry.part == ownLineId(name); };
  if (std::erase_if(scenario.prices.entries, isIt) == 0)
    throw InputError(Tr::tr("There is no line of your own called “%1”.").arg(name.left(60)));
}

}  // namespace weft
