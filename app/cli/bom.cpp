#include <QJsonArray>

#include "app/cli/command.h"
#include "model/checks/growth.h"
#include "model/core/error.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/grouping.h"

namespace weft::cli {
namespace {

QJsonValue amountJson(const std::optional<Money>& money) {
  return money ? QJsonValue(money->amount()) : QJsonValue();
}

QString exactOrDash(const std::optional<Money>& money) {
  return money ? formatMoneyExact(*money) : "–";
}

QJsonObject lineJson(const BomLine& line, const Facility& facility, bool showsBuying) {
  QJsonObject json{
      {"kind", nameOf(line.part->kind)},
      {"network", nameOf(line.network)},
      {"part", line.description()},
      {"part_id", line.part->id},
      {"quantity", line.quantity},
      {"unit_price", amountJson(line.unitPrice)},
      {"in_cost", line.billing != Billing::NotInCost},
      {"power_w", line.power.value()},
      {"room", facility.roomName(line.room)},
      {"phase", line.phase + 1},
      {"lead_weeks", line.part->leadWeeks ? QJsonValue(*line.part->leadWeeks) : QJsonValue()},
      {"price_is_estimate", line.isPriceEstimate()},
      {"power_is_estimate", line.part->power.isEstimate}};
  if (showsBuying) {
    json["list_price"] = amountJson(line.listPrice);
    json["buying_price"] = amountJson(line.buyingPrice);
  }
  return json;
}

Answer runBom(const Invocation& call) {
  const auto grouping = enumFromName<BomGrouping>(call.value("by"));
  if (!grouping)
    throw InputError(Tr::tr("--by takes one of %1.").arg(allNames<BomGrouping>().join(", ")));
  const Scenario scenario = call.scenario();
  const Inventory inventory = takeInventory(scenario);
  const Bom bom =
      grouping == BomGrouping::Phase ? planGrowth(scenario).allPurchases() : inventory.bom;
  const bool showsBuying = call.has("buying");
  QJsonArray lines;
  QJsonArray groups;
  Table table(showsBuying ? "llrrrrrl" : "llrrrrl");
  const auto addRow = [&](QStringList cells, const QString& buying) {
    if (showsBuying) cells.insert(5, buying);
    table.add(cells);
  };
  addRow({Tr::tr("Part"), grouping == BomGrouping::Network ? Tr::tr("Kind") : Tr::tr("Network"),
          Tr::tr("Quantity"), Tr::tr("Unit price"), Tr::tr("Total"), Tr::tr("Power"),
          Tr::tr("Remark")},
         Tr::tr("Buying total"));
  const auto addTotal = [&](const QString& title, const Bom& sum, const QString& remark) {
    addRow({title, {}, {}, {}, formatMoneyExact(sum.cost), formatPower(sum.power), remark},
           formatMoneyExact(sum.buyingCost));
  };
  for (const BomGroup& group : groupLines(bom, *grouping, inventory.facility)) {
    groups.append(QJsonObject{{"title", group.title},
                              {"cost", group.bom.cost.amount()},
                              {"power_w", group.bom.power.value()}});
    addTotal(group.title, group.bom, {});
    for (const BomLine& line : group.bom.lines) {
      lines.append(lineJson(line, inventory.facility, showsBuying));
      addRow({"  " + line.description(),
              grouping == BomGrouping::Network ? kindTitle(line.part->kind) : networkTitleOf(line),
              formatCount(line.quantity), exactOrDash(line.unitPrice), exactOrDash(line.total()),
              formatPower(line.power), line.remark()},
             exactOrDash(line.buyingTotal()));
    }
  }
  addTotal(Tr::tr("Total"), bom, bom.leftOut());
  QJsonObject json{{"cost", bom.cost.amount()},
                   {"currency", bom.cost.currency().code()},
                   {"power_w", bom.power.value()},
                   {"unpriced_lines", bom.unpricedLines()},
                   {"groups", groups},
                   {"lines", lines}};
  if (showsBuying) json["buying_cost"] = bom.buyingCost.amount();
  return {json, table.text()};
}

const Registration bomCommand([] {
  return Command{"bom",
                 Tr::tr("List the bill of materials."),
                 {"PROJECT"},
                 {{"by",
                   Tr::tr("Group by %1. By phase, it lists the purchases of all phases.")
                       .arg(allNames<BomGrouping>().join(", ")),
                   "GROUPING", "network"},
                  {"buying", Tr::tr("Show buying prices too.")}},
                 runBom};
});

}  // namespace
}  // namespace weft::cli
