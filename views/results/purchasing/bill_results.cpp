#include "views/results/purchasing/bill_results.h"

#include "model/catalog/catalog_words.h"
#include "model/core/tr.h"
#include "model/physical/bom/reasons.h"
#include "views/results/purchasing/cells.h"

namespace weft {
namespace {

std::vector<Column> billColumns(const BillOptions& options) {
  std::vector<Column> columns{
      {Tr::tr("Part"), "part"},
      options.grouping == BomGrouping::Network ? Tr::tr("Kind") : Tr::tr("Network"),
      {Tr::tr("Quantity"), "quantity"},
      {Tr::tr("Unit price"), "unit_price"},
      Tr::tr("Total"),
      {Tr::tr("Power"), "power_w"}};
  columns.back().isShown = !options.isNarrow;
  if (options.showsBuying)
    columns.insert(columns.end(), {Tr::tr("Buying price"), Tr::tr("Buying total")});
  columns.emplace_back(Tr::tr("Ordering code")).isShown = !options.isNarrow;
  if (options.showsRemarks) columns.emplace_back(Tr::tr("Remark"));
  return columns;
}

std::vector<Cell> sumCells(const QString& title, const Bom& sum, const BillOptions& options) {
  std::vector<Cell> cells{title, {}, {}, {}, moneyCell(sum.cost), powerCell(sum.power)};
  if (options.showsBuying) cells.insert(cells.end(), {Cell(), moneyCell(sum.buyingCost)});
  cells.emplace_back();
  return cells;
}

Cell notBilledCell(const BomLine& line) {
  const QString why =
      line.billing == Billing::NotInCost ? Tr::tr("not in total") : Tr::tr("in the server");
  return {Value::exact(Money()).shownAs(why), Tone::Muted};
}

std::vector<Cell> lineCells(const BomLine& line, const BillOptions& options) {
  // An amount that is not in the total is given only beside the remark that says so.
  const bool showsAmount = line.billing == Billing::Billed || options.showsRemarks;
  const QString title = catalogText(line.description());
  const bool isEstimate = line.isPriceEstimate() && line.billing != Billing::InServerPrice;
  std::vector<Cell> cells{
      {Value(line.description()).shownAs(title), Tone::Plain, title + '\n' + line.remark()},
      options.grouping == BomGrouping::Network ? kindTitle(line.part->kind) : networkTitleOf(line),
      Value::count(line.quantity),
      moneyCell(line.unitPrice, isEstimate),
      showsAmount ? moneyCell(line.total()) : notBilledCell(line),
      powerCell(line.power, line.part->power.isEstimate)};
  if (options.showsBuying)
    cells.insert(cells.end(), {moneyCell(line.buyingPrice, isEstimate),
                               showsAmount ? moneyCell(line.buyingTotal()) : Cell()});
  cells.push_back(codeCell(line));
  if (options.showsRemarks) cells.emplace_back(line.remark());
  return cells;
}

Metrics lineFields(const BomLine& line, const Facility& facility, const BillOptions& options) {
  Metrics fields{field("kind", nameOf(line.part->kind)),
                 field("network", nameOf(line.network)),
                 field("part_id", line.part->id),
                 field("vendor", line.part->vendor),
                 field("part_number", line.partNumber),
                 field("ordering", nameOf(line.ordering())),
                 field("in_cost", Value::yesNo(line.billing != Billing::NotInCost)),
                 field("room", facility.roomName(line.room)),
                 field("phase", Value::count(line.phase + 1)),
                 field("lead_weeks", Value::in(Unit::Count, line.part->leadWeeks)),
                 field("price_is_estimate", Value::yesNo(line.isPriceEstimate())),
                 field("power_is_estimate", Value::yesNo(line.part->power.isEstimate))};
  if (options.showsBuying) {
    fields.push_back(field("list_price", line.listPrice));
    fields.push_back(field("buying_price", line.buyingPrice));
  }
  return fields;
}

}  // namespace

QString groupingTitle(BomGrouping grouping) {
  switch (grouping) {
    case BomGrouping::Kind:
      return Tr::tr("By kind");
    case BomGrouping::Network:
      return Tr::tr("By network");
    case BomGrouping::Room:
      return Tr::tr("By room");
    case BomGrouping::Phase:
      return Tr::tr("By phase");
  }
  return {};
}

Table billTable(const std::vector<BomGroup>& groups, const Facility& facility,
                const BillOptions& options) {
  Table table{.columns = billColumns(options), .key = "lines"};
  int id = 0;
  for (const BomGroup& group : groups) {
    table.addGroup(sumCells(group.title, group.bom, options));
    for (const BomLine& line : group.bom.lines) {
      std::vector<Cell> cells = lineCells(line, options);
      for (const Metric& extra : lineFields(line, facility, options)) {
        if (id == 0) table.columns.push_back(Column::field(extra.key));
        cells.emplace_back(extra.value);
      }
      table.add(std::move(cells), id++);
    }
  }
  return table;
}

Section billSection(const Bom& bom, const Facility& facility, const BillOptions& options) {
  const std::vector<BomGroup> groups = groupLines(bom, options.grouping, facility);
  Table lines = billTable(groups, facility, options);
  std::vector<Cell> total = sumCells(Tr::tr("Total"), bom, options);
  if (options.showsRemarks) total.emplace_back(bom.leftOut());
  lines.addTotal(std::move(total));

  Table sums{.columns = {Column::field("title"), Column::field("cost"), Column::field("power_w")},
             .key = "groups"};
  for (const BomGroup& group : groups) sums.add({group.title, group.bom.cost, group.bom.power});
  Metrics totals{
      field("cost", bom.cost),
      field("currency", bom.cost.currency().code()),
      field("power_w", bom.power),
      field("unpriced_lines", Value::count(bom.unpricedLines())),
      field("orderable_share", Value::in(Unit::Share, bom.orderableShare())),
      field("orderable_fabric_share", Value::in(Unit::Share, bom.orderableFabricShare()))};
  if (options.showsBuying) totals.push_back(field("buying_cost", bom.buyingCost));
  return {.items = {std::move(lines), std::move(sums), std::move(totals),
                    Paragraph{bom.orderableText() + '.'}}};
}

QString lineFacts(const BomLine& line, bool showsPriceSource) {
  const Part& part = *line.part;
  QStringList facts;
  if (line.unitPrice && showsPriceSource)
    facts << priceSourceText(line.priceSource(), line.isPriceEstimate());
  if (line.power > Watts()) facts << powerSourceText(part.power.source, part.power.isEstimate);
  if (line.ordering() == Ordering::Orderable) facts << codeSourceText(part.codeSource);
  if (line.ordering() == Ordering::StandIn)
    facts << Tr::tr("A stand-in: the catalog has no code to order it by.");
  if (part.leadWeeks) facts << Tr::tr("Lead time in weeks: %1.").arg(*part.leadWeeks);
  return facts.join(' ');
}

Table reasonTable(const Scenario& scenario) {
  Table table{.columns = {Column({}, "subject"), Column::field("name"), Column({}, "text")},
              .key = "reasons"};
  for (const Reason& reason : reasonsOf(scenario))
    table.add({reason.subject.text, subjectName(scenario.design, reason.subject), reason.text});
  return table;
}

}  // namespace weft
