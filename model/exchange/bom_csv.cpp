#include "model/exchange/bom_csv.h"

#include "model/base/tr.h"
#include "model/exchange/csv_writer.h"

namespace weft {

QByteArray bomCsv(const Bom& bom) {
  CsvWriter csv;
  csv.texts({"kind", "network", "part", "quantity", "unit_price", "total_price", "currency",
             "power_w", "remark", "price_source", "power_source"})
      .endRow();
  const QString currency = bom.cost.currency().code();
  for (const BomLine& line : bom.lines) {
    csv.texts({nameOf(line.part->kind), nameOf(line.network), line.description()});
    csv.number(static_cast<double>(line.quantity)).money(line.unitPrice);
    csv.money(line.billing == Billing::NotInCost ? std::nullopt : line.total())
        .text(currency)
        .number(line.power.value());
    csv.texts({line.remark(), line.part->price.source, line.part->power.source}).endRow();
  }
  const QString remark = bom.unpricedLines() > 0
                             ? Tr::tr("without the servers and the lines that have no price")
                             : Tr::tr("without the servers");
  csv.texts({"total", {}, {}, {}, {}}).money(bom.cost).text(currency).number(bom.power.value());
  csv.texts({remark, {}, {}}).endRow();
  return csv.bytes();
}

}  // namespace weft
