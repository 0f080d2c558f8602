#include "model/io/writers/bom_csv.h"

#include <cmath>

#include "model/io/writers/csv_writer.h"

namespace weft {
Exported bomCsv(const ExportInput& input) {
  const Bom& bom = input.inventory.bom;
  const bool isInternal = input.audience == Audience::Internal;
  CsvWriter csv;
  csv.texts({"kind", "network", "part", "quantity", "unit_price", "total_price", "currency",
             "power_w", "remark", "price_source", "power_source", "room"});
  if (isInternal) csv.texts({"list_price", "buying_price", "buying_total"});
  csv.texts({"vendor", "part_number", "ordering", "orderable_share"});
  csv.endRow();
  const QString currency = bom.cost.currency().code();
  for (const BomLine& line : bom.lines) {
    const bool isInCost = line.billing != Billing::NotInCost;
    csv.texts({nameOf(line.part->kind), line.belongsToNetwork() ? nameOf(line.network) : QString(),
               line.description()});
    csv.number(static_cast<double>(line.quantity)).money(line.unitPrice);
    csv.money(isInCost ? line.total() : std::nullopt).text(currency).number(line.power.value());
    csv.texts({line.remark(), line.priceSource(), line.part->power.source,
               input.inventory.facility.roomName(line.room)});
    if (isInternal)
      csv.money(line.listPrice)
          .money(line.buyingPrice)
          .money(line.billing == Billing::Billed ? line.buyingTotal() : std::nullopt);
    csv.texts({line.part->vendor, line.partNumber, nameOf(line.ordering()), {}});
    csv.endRow();
  }
  csv.texts({"total", {}, {}, {}, {}}).money(bom.cost).text(currency).number(bom.power.value());
  csv.texts({bom.leftOut(), {}, {}, {}});
  if (isInternal) csv.texts({{}, {}}).money(bom.buyingCost);
  csv.texts({{}, {}, {}}).number(std::floor(bom.orderableShare().value_or(0) * 1e4) / 1e4);
  csv.endRow();
  return {csv.bytes(), csv.renames()};
}

}  // namespace weft
