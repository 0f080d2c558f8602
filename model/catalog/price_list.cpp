#include "model/catalog/price_list.h"

#include <QLocale>
#include <QRegularExpression>

#include "model/core/json_reader.h"

namespace weft {
namespace {

constexpr const char* priceListKey = "prices";

PriceEntry readEntry(const JsonReader& json) {
  PriceEntry entry{.part = json.text("part"),
                   .soldIn = json.texts("sold_in"),
                   .notSoldIn = json.texts("not_sold_in")};
  if (json.has("metres")) entry.length = Metres(json.number("metres", 0, 1e6));
  if (json.has("price")) {
    const auto currency = currencyFromCode(json.text("currency"));
    if (!currency) json.fail("currency", Tr::tr("is no currency code"));
    entry.listPrice = Money::fromAmount(json.number("price", 0, 1e10), *currency);
  }
  if (json.has("discount")) entry.discount = json.number("discount", 0, 1);
  if (json.has("margin")) entry.margin = json.number("margin", 0, 0.95);
  if (json.has("lead_weeks")) entry.leadWeeks = json.integer("lead_weeks", 0, 520);
  return entry;
}

}  // namespace

QJsonObject toJson(const PriceEntry& entry) {
  QJsonObject json{{"part", entry.part}};
  if (entry.length) json["metres"] = entry.length->value();
  if (entry.listPrice) {
    json["price"] = entry.listPrice->amount();
    json["currency"] = entry.listPrice->currency().code();
  }
  if (entry.discount) json["discount"] = *entry.discount;
  if (entry.margin) json["margin"] = *entry.margin;
  if (entry.leadWeeks) json["lead_weeks"] = *entry.leadWeeks;
  if (!entry.soldIn.isEmpty()) json["sold_in"] = QJsonArray::fromStringList(entry.soldIn);
  if (!entry.notSoldIn.isEmpty()) json["not_sold_in"] = QJsonArray::fromStringList(entry.notSoldIn);
  return json;
}

PriceList PriceList::of(const Scenario& scenario) {
  PriceList list;
  for (const JsonReader& entry :
       JsonReader(scenario.attachments.value(priceListKey), Tr::tr("The project's price list"))
           .objects("entries"))
    list.entries.push_back(readEntry(entry));
  return list;
}

void PriceList::storeIn(Scenario& scenario) const {
  QJsonArray array;
  for (const PriceEntry& entry : entries) array.append(toJson(entry));
  scenario.attachments.remove(priceListKey);
  if (!array.isEmpty()) scenario.attachments.insert(priceListKey, {{"entries", array}});
}

void PriceList::set(const PriceEntry& entry) {
  std::erase_if(entries, [&](const PriceEntry& old) {
    return old.part == entry.part && old.length == entry.length;
  });
  entries.push_back(entry);
}

const PriceEntry* PriceList::find(const QString& part, std::optional<Metres> length) const {
  const auto found = std::ranges::find_if(entries, [&](const PriceEntry& entry) {
    return entry.part == part && entry.length == length;
  });
  return found == entries.end() ? nullptr : &*found;
}

bool isCountryCode(const QString& code) {
  return code.size() == 2 && QLocale::codeToTerritory(code) != QLocale::AnyTerritory;
}

std::optional<Currency> currencyFromCode(const QString& code) {
  static const QRegularExpression form("^[A-Za-z]{3}$");
  if (!form.match(code).hasMatch()) return std::nullopt;
  const QByteArray letters = code.toUpper().toLatin1();
  return Currency{{letters[0], letters[1], letters[2]}};
}

}  // namespace weft
