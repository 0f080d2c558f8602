#include "views/results/purchasing/catalog_results.h"

#include "model/core/format.h"
#include "model/core/integers.h"
#include "model/core/tr.h"
#include "model/editing/part_editing.h"
#include "model/physical/bom/bom.h"
#include "views/results/purchasing/cells.h"

namespace weft {

Table partTable(const std::vector<const Part*>& parts, bool showsIds, bool showsPrices) {
  Table table{.columns = {showsIds ? Column(Tr::tr("Id")) : Column::field({}), Tr::tr("Part"),
                          Tr::tr("Kind"), Tr::tr("Ports"),
                          showsPrices ? Column(Tr::tr("List price")) : Column::field({}),
                          Tr::tr("Power"),
                          showsIds ? Column(Tr::tr("Ordering code")) : Column::field({})}};
  for (const Part* part : parts) {
    table.add(
        {part->id, part->name(), kindTitle(part->kind), part->portSummary(),
         moneyCell(part->price.value, part->price.isEstimate),
         part->power.value ? powerCell(*part->power.value, part->power.isEstimate)
                           : Cell(Value::in(Unit::Power, {})),
         part->codes.empty() ? QString()
                             : part->codes.front().code + (part->codes.size() > 1 ? " …" : "")},
        countOf(table.rows));
  }
  return table;
}

Table partFieldTable(const Part& part, const Catalog& catalog) {
  Table table{.columns = {Column(), Column(), Column()}};
  table.add({"id", Tr::tr("Id"), part.id});
  for (const PartField& spec : fieldsOf(part, catalog))
    table.add({spec.key, spec.label, fieldText(part, spec.key)});
  return table;
}

QStringList partFacts(const Part& part, bool showsPrice) {
  QStringList facts;
  if (part.price.value && showsPrice)
    facts << priceSourceText(part.price.source, part.price.isEstimate);
  if (part.power.value) facts << powerSourceText(part.power.source, part.power.isEstimate);
  if (!part.codes.empty()) facts << codeSourceText(part.codeSource);
  return facts << Tr::tr("Id in price lists and scripts: %1").arg(part.id);
}

Table priceTable(const std::vector<PriceEntry>& entries, const Catalog& catalog, bool showsBuying) {
  Table table{.columns = {Tr::tr("Part"), Tr::tr("Id"), Tr::tr("Length")}};
  if (showsBuying)
    table.columns.insert(table.columns.end(),
                         {Tr::tr("List price"), Tr::tr("Discount"), Tr::tr("Margin")});
  table.columns.insert(table.columns.end(), {Tr::tr("Typed price"), Tr::tr("Weeks"),
                                             Tr::tr("Sold in"), Tr::tr("Not sold in")});
  for (const PriceEntry& entry : entries) {
    const Part* part = catalog.find(entry.part);
    const QString ownLine = entry.ownQuantity > 0
                                ? formatCount(entry.ownQuantity) + " × " + nameOfOwnLine(entry.part)
                                : entry.part;
    std::vector<Cell> cells{part != nullptr ? part->name() : ownLine, entry.part,
                            blankIfUnknown(entry.length)};
    if (showsBuying)
      cells.insert(cells.end(),
                   {blankIfUnknown(entry.listPrice ? Value::exact(*entry.listPrice) : Value()),
                    blankIfUnknown(Value::in(Unit::Share, entry.discount)),
                    blankIfUnknown(Value::in(Unit::Share, entry.margin))});
    cells.insert(cells.end(),
                 {blankIfUnknown(entry.sellingPrice ? Value::exact(*entry.sellingPrice) : Value()),
                  blankIfUnknown(Value::in(Unit::Count, entry.leadWeeks)), entry.soldIn.join(' '),
                  entry.notSoldIn.join(' ')});
    table.add(std::move(cells));
  }
  return table;
}

Table priceRemarkTable(std::span<const PriceRemark> remarks) {
  Table table{
      .columns = {{Tr::tr("Remark"), "message"}, Column::field("line"), Column::field("kind")},
      .key = "remarks"};
  for (const PriceRemark& remark : remarks) {
    table.add({{remark.message, remark.kind == PriceRemarkKind::Note ? Tone::Muted : Tone::Bad},
               Value::count(remark.line),
               nameOf(remark.kind)});
  }
  return table;
}

}  // namespace weft
