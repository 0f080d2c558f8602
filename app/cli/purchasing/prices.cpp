#include "app/cli/project_edit.h"
#include "app/cli/reading_options.h"
#include "model/core/tr.h"
#include "model/io/store/records_json.h"
#include "views/results/account_results.h"
#include "views/results/purchasing/catalog_results.h"

namespace weft::cli {
namespace {

Answer runPrices(const Invocation& call) {
  PriceImport read;
  if (call.has("clear") || call.has("import")) {
    editProject(call, [&](Scenario& scenario) {
      if (call.has("clear")) scenario.prices = {};
      if (!call.has("import")) return;
      read = readPriceFile(call.value("import"), scenario, call.reading());
      read.applyTo(scenario);
      // The account lists only the first few.
      if (std::ssize(read.remarks) <= ignoredInFewLines) return;
      for (const PriceRemark& remark : read.remarks) printError(remark.message);
    });
  }
  const Scenario scenario = call.scenario();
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
           {"clear", Tr::tr("Empty the price list first, and save the project.")}}),
      runPrices};
});

}  // namespace
}  // namespace weft::cli
