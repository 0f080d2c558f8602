#include "app/cli/project_edit.h"
#include "app/cli/reading_options.h"
#include "model/core/tr.h"
#include "model/io/store/records_json.h"
#include "model/quote/typed_prices.h"
#include "views/results/account_results.h"
#include "views/results/purchasing/catalog_results.h"

namespace weft::cli {
namespace {

void storeTypedPrices(const Invocation& call, Scenario& scenario) {
  const PricedItem item = PricedItem::named(scenario, call.value("part"));
  if (call.has("buying-price"))
    setBuyingPrice(scenario, item, typedAmount(call.value("buying-price")));
  if (call.has("price")) setSellingPrice(scenario, item, typedAmount(call.value("price")));
}

Answer runPrices(const Invocation& call) {
  PriceImport read;
  const bool typesPrice = call.has("price") || call.has("buying-price");
  if (typesPrice != call.has("part") || call.values("part").size() > 1)
    throw InputError(Tr::tr("Give one --part, with --price or --buying-price."));
  if (call.has("clear") || call.has("import")) {
    editProject(call, [&](Scenario& scenario) {
      if (call.has("clear")) emptyPriceList(scenario);
      if (!call.has("import")) return;
      read = readPriceFile(call.value("import"), scenario, call.reading());
      read.applyTo(scenario);
      // The account lists only the first few.
      if (std::ssize(read.remarks) <= ignoredInFewLines) return;
      for (const PriceRemark& remark : read.remarks) printError(remark.message);
    });
  }
  if (typesPrice) editProject(call, [&](Scenario& scenario) { storeTypedPrices(call, scenario); });
  const Scenario scenario = call.scenario();
  if (typesPrice || call.has("import")) {
    for (const QString& warning : warningsAboutPrices(scenario)) printError(warning);
  }
  QJsonArray entries;
  for (const PriceEntry& entry : scenario.prices.entries) entries.append(toJson(entry));
  return {{{"entries", entries}, {"remarks", asJson(priceRemarkTable(read.remarks))}},
          scenario.prices.entries.empty()
              ? Tr::tr("Entries in this project's price list: %1").arg(0) + '\n'
              : asText(priceTable(scenario.prices.entries, scenario.catalog, true))};
}

const Registration pricesCommand([] {
  return Command{
      "prices",
      Tr::tr("Show the project's price list, or load one."),
      {"PROJECT"},
      withReadingOptions(
          {{"import", Tr::tr("Add the rows of a CSV or XLSX file, and save the project."), "FILE"},
           {"part", Tr::tr("Set the price of this part: an ordering code, a model or an id."),
            "NAME"},
           {"price", Tr::tr("What the customer pays for one, in the project's currency."),
            "AMOUNT"},
           {"buying-price", Tr::tr("What you pay for one. The margin is added to it."), "AMOUNT"},
           {"clear", Tr::tr("Empty the price list first, and save the project.")}}),
      runPrices};
});

}  // namespace
}  // namespace weft::cli
