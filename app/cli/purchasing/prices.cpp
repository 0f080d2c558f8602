#include <QJsonArray>

#include "app/cli/project_edit.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/io/parts/price_import.h"

namespace weft::cli {
namespace {

Answer runPrices(const Invocation& call) {
  QJsonArray remarks;
  if (call.has("clear") || call.has("import")) {
    editProject(call, [&](Scenario& scenario) {
      if (call.has("clear")) PriceList().storeIn(scenario);
      if (!call.has("import")) return;
      const PriceImport read = readPriceList(readSheets(call.value("import")), scenario);
      read.applyTo(scenario);
      for (const PriceRemark& remark : read.remarks) {
        printError(remark.message);
        remarks.append(QJsonObject{
            {"line", remark.line}, {"kind", nameOf(remark.kind)}, {"message", remark.message}});
      }
    });
  }
  const Scenario scenario = call.scenario();
  QJsonArray entries;
  Table table("lrrrrrll");
  table.add({Tr::tr("Part"), Tr::tr("Length"), Tr::tr("List price"), Tr::tr("Discount"),
             Tr::tr("Margin"), Tr::tr("Weeks"), Tr::tr("Sold in"), Tr::tr("Not sold in")});
  for (const PriceEntry& entry : PriceList::of(scenario).entries) {
    entries.append(toJson(entry));
    table.add({entry.part, entry.length ? formatLength(*entry.length) : QString(),
               entry.listPrice ? formatMoneyExact(*entry.listPrice) : QString(),
               entry.discount ? formatPercent(*entry.discount) : QString(),
               entry.margin ? formatPercent(*entry.margin) : QString(),
               entry.leadWeeks ? formatCount(*entry.leadWeeks) : QString(), entry.soldIn.join(' '),
               entry.notSoldIn.join(' ')});
  }
  return {{{"entries", entries}, {"remarks", remarks}}, table.text()};
}

const Registration pricesCommand([] {
  return Command{
      "prices",
      Tr::tr("Show the project's price list, or load one."),
      {"PROJECT"},
      {{"import", Tr::tr("Add the rows of a CSV or XLSX file, and save the project."), "FILE"},
       {"clear", Tr::tr("Empty the price list first, and save the project.")}},
      runPrices};
});

}  // namespace
}  // namespace weft::cli
