#include <QJsonArray>

#include "app/cli/command.h"
#include "app/cli/table.h"
#include "model/base/tr.h"
#include "model/project/inventory.h"
#include "model/units/format.h"

namespace weft::cli {
namespace {

Answer runBom(const Invocation& call) {
  const Inventory inventory = takeInventory(call.scenario());
  const Bom& bom = inventory.bom;
  const auto exact = [](const std::optional<Money>& money) {
    return money ? formatMoneyExact(*money) : "–";
  };
  QJsonArray lines;
  Table table("lllrrrrl");
  table.add({Tr::tr("Network"), Tr::tr("Kind"), Tr::tr("Part"), Tr::tr("Quantity"),
             Tr::tr("Unit price"), Tr::tr("Total"), Tr::tr("Power"), Tr::tr("Remark")});
  for (const BomLine& line : bom.lines) {
    lines.append(QJsonObject{
        {"kind", nameOf(line.part->kind)},
        {"network", nameOf(line.network)},
        {"part", line.description()},
        {"part_id", line.part->id},
        {"quantity", line.quantity},
        {"unit_price", line.unitPrice ? QJsonValue(line.unitPrice->amount()) : QJsonValue()},
        {"in_cost", line.billing != Billing::NotInCost},
        {"power_w", line.power.value()},
        {"price_is_estimate", line.part->price.isEstimate},
        {"power_is_estimate", line.part->power.isEstimate}});
    table.add({networkTitle(line.network), kindTitle(line.part->kind), line.description(),
               formatCount(line.quantity), exact(line.unitPrice), exact(line.total()),
               formatPower(line.power), line.remark()});
  }
  table.add({Tr::tr("Total"), {}, {}, {}, {}, exact(bom.cost), formatPower(bom.power)});
  return {{{"cost", bom.cost.amount()},
           {"currency", bom.cost.currency().code()},
           {"power_w", bom.power.value()},
           {"lines", lines}},
          table.text()};
}

const Registration bomCommand([] {
  return Command{"bom", Tr::tr("List the bill of materials."), {"PROJECT"}, {}, runBom};
});

}  // namespace
}  // namespace weft::cli
