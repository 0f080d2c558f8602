#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"
#include "views/report/purchase_table.h"
#include "views/report/report.h"

namespace weft::report {
namespace {

void addCostOfRooms(Section& section, const Inventory& inventory) {
  constexpr int mostRooms = 20;
  if (inventory.facility.rooms < 2 || inventory.facility.rooms > mostRooms) return;
  std::map<int, Money> costs;
  for (const BomLine& line : inventory.bom.lines) {
    if (line.billing == Billing::Billed && line.unitPrice)
      costs.try_emplace(line.room < 0 ? mostRooms : line.room, 0, inventory.bom.cost.currency())
          .first->second += *line.total();
  }
  Table table{"lr", {Tr::tr("Room"), Tr::tr("Amount")}};
  for (const auto& [room, cost] : costs)
    table.add({room == mostRooms ? Tr::tr("Whole site") : inventory.facility.roomName(room),
               formatMoneyExact(cost)});
  table.addTotal({Tr::tr("Total"), formatMoneyExact(inventory.bom.cost)});
  section.add(Heading{Tr::tr("By room")});
  section.add(std::move(table));
}

void writeBom(const Source& source, Section& section) {
  const Bom& bom = source.inventory().bom;
  if (bom.lines.empty()) return;
  QString text =
      Tr::tr("The parts below come to %1, %2.").arg(formatMoneyExact(bom.cost), bom.leftOut());
  if (source.audience() == Audience::Internal)
    text += ' ' +
            Tr::tr("They are bought for %1, which leaves a margin of %2.")
                .arg(formatMoneyExact(bom.buyingCost), formatMoneyExact(bom.cost - bom.buyingCost));
  section.add(Paragraph{text});
  addPurchaseTable(section, bom, source.audience());
  addCostOfRooms(section, source.inventory());
}

const ReportSection bomSection({"bom", QT_TRANSLATE_NOOP("Weft", "Bill of materials"), 700,
                                writeBom});

}  // namespace
}  // namespace weft::report
