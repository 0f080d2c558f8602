#include "model/design/pricing.h"

#include <algorithm>

#include "model/core/error.h"
#include "model/core/settings/project_settings.h"
#include "model/core/settings/site_settings.h"
#include "model/core/tr.h"
#include "model/core/whole_units.h"

namespace weft {
namespace {

QMap<QString, double> ratesOf(const Settings& settings) {
  return settings.get(setting::exchangeRates).perDollar;
}

class Pricer {
 public:
  Pricer(const Settings& settings, PriceLevel level, Edition edition)
      : level_(level),
        keepsHundredths_(edition == Edition::First),
        currency_(projectCurrency(settings)),
        rates_(ratesOf(settings)),
        discount_(settings.get(setting::discount)),
        margin_(settings.get(setting::margin)) {}

  [[nodiscard]] bool changesEveryPrice() const {
    return currency_ != Currency() || discount_ > 0 || margin_ > 0;
  }

  [[nodiscard]] Part priced(Part part, const std::vector<const PriceEntry*>& entries) const {
    const Part unpriced = part;
    const auto general =
        std::ranges::find_if(entries, [](const PriceEntry* entry) { return !entry->length; });
    const PriceEntry terms = general != entries.end() ? inForce(**general, part) : PriceEntry();
    if (terms.listPrice) part.price = {terms.listPrice, Tr::tr("The project's price list"), false};
    if (part.price.value) part.price.value = atLevel(*part.price.value, terms);
    // In steps of two units, so that half a metre costs whole ones too.
    if (part.media)
      part.media->pricePerMetre =
          terms.listPrice ? Money()
                          : atLevel(part.media->pricePerMetre, terms, 2).value_or(Money());
    for (const PriceEntry* entry : entries) {
      if (entry->leadWeeks)
        part.leadWeeks = entry == entries.front() ? entry->leadWeeks
                                                  : std::max(part.leadWeeks, entry->leadWeeks);
      if (!entry->soldIn.isEmpty()) part.soldIn = entry->soldIn;
      if (!entry->notSoldIn.isEmpty()) part.notSoldIn = entry->notSoldIn;
      if (!entry->length || !part.media) continue;
      // What a length's row leaves out is as for the part.
      PriceEntry own = *entry;
      if (!own.sellingPrice && general != entries.end())
        own.sellingPrice = (*general)->sellingPrice;
      own = inForce(own, part);
      if (!own.listPrice)
        own.listPrice = terms.listPrice ? terms.listPrice : unitPrice(unpriced, *own.length);
      if (!own.discount) own.discount = terms.discount;
      if (!own.margin) own.margin = terms.margin;
      if (!own.listPrice) continue;
      if (const auto price = atLevel(*own.listPrice, own)) {
        part.media->priceByMetres[entry->length->value()] = *price;
      } else {
        part.price.value.reset();
      }
    }
    return part;
  }

 private:
  /// A typed selling price leaves what the user pays alone. Where that is unknown it earns nothing.
  [[nodiscard]] PriceEntry inForce(PriceEntry entry, const Part& part) const {
    if (entry.sellingPrice &&
        (level_ == PriceLevel::Selling || (!entry.listPrice && !part.price.value))) {
      entry.listPrice = entry.sellingPrice;
      entry.discount = entry.margin = 0;
    }
    return entry;
  }

  [[nodiscard]] std::optional<Money> atLevel(Money list, const PriceEntry& terms,
                                             int units = 1) const {
    double factor = 1;
    if (list.currency() != currency_ && list.cents() != 0) {
      if (!rates_.contains(list.currency().code()) || !rates_.contains(currency_.code()))
        return std::nullopt;
      factor = rates_[currency_.code()] / rates_[list.currency().code()];
    }
    if (level_ != PriceLevel::List) factor *= 1 - terms.discount.value_or(discount_);
    if (level_ == PriceLevel::Selling) factor /= 1 - terms.margin.value_or(margin_);
    if (list.amount() * factor > highestPrice) return std::nullopt;
    const Money price = Money::fromAmount(list.amount() * factor, currency_);
    return keepsHundredths_ ? price : inWholeUnits(price, units);
  }

  PriceLevel level_;
  bool keepsHundredths_;  ///< of any currency, so that a stored quote keeps its total
  Currency currency_;
  QMap<QString, double> rates_;
  double discount_;
  double margin_;
};

}  // namespace

Catalog pricedCatalog(const Scenario& scenario, PriceLevel level) {
  const Pricer pricer(scenario.settings, level, scenario.catalog.edition());
  QHash<QString, std::vector<const PriceEntry*>> entriesOfPart;
  for (const PriceEntry& entry : scenario.prices.entries)
    entriesOfPart[entry.part].push_back(&entry);
  Catalog catalog = scenario.catalog;
  for (const Part* part : scenario.catalog.all()) {
    if (pricer.changesEveryPrice() || entriesOfPart.contains(part->id))
      catalog.add(pricer.priced(*part, entriesOfPart.value(part->id)));
  }
  for (const PriceEntry& entry : scenario.prices.entries) {
    const Part own{.id = entry.part, .kind = PartKind::Service, .model = nameOfOwnLine(entry.part)};
    if (!own.model.isEmpty()) catalog.add(pricer.priced(own, {&entry}));
  }
  return catalog;
}

std::optional<Money> unitPrice(const Part& part, Metres length) {
  if (!part.media) return part.price.value;
  if (const auto listed = part.media->priceByMetres.find(length.value());
      listed != part.media->priceByMetres.end())
    return listed->second;
  if (!part.price.value) return std::nullopt;
  return Money(part.price.value->cents() + part.media->pricePerMetre.scaled(length.value()).cents(),
               part.price.value->currency());
}

double kilowattHourPrice(const Settings& settings) {
  const double price = settings.get(setting::energyPrice);
  if (settings.isSet(setting::energyPrice)) return price;
  return price * ratesOf(settings).value(projectCurrency(settings).code(), 1);
}

Currency projectCurrency(const Settings& settings) {
  const QString code = settings.get(setting::currency);
  if (const auto currency = currencyFromCode(code)) return *currency;
  throw InputError(Tr::tr("%1 cannot be \"%2\": it takes a code of three letters, such as EUR.")
                       .arg(setting::currency.key, code.left(60)));
}

void requireReadablePrices(const Settings& settings) {
  projectCurrency(settings);
  if (const auto country = settings.find(setting::country); country && !isCountryCode(*country)) {
    throw InputError(
        Tr::tr("%1 cannot be \"%2\": it takes a code of two letters, such as DE, GB or CN.")
            .arg(setting::country.key, country->left(60)));
  }
}

QStringList missingExchangeRates(const Scenario& scenario) {
  QStringList needed{projectCurrency(scenario.settings).code()};
  for (const PriceEntry& entry : scenario.prices.entries) {
    if (entry.listPrice) needed << entry.listPrice->currency().code();
    if (entry.sellingPrice) needed << entry.sellingPrice->currency().code();
  }
  const QMap<QString, double> rates = ratesOf(scenario.settings);
  needed.removeDuplicates();
  needed.removeIf([&](const QString& code) { return rates.contains(code); });
  return needed;
}

}  // namespace weft
