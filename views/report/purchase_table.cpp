#include "views/report/purchase_table.h"

#include "model/core/format.h"
#include "model/core/tr.h"
#include "views/report/phrases.h"

namespace weft::report {
namespace {

using Lines = std::vector<BomLine>;

/// One row stands for a part in all rooms, a cable in all lengths, or all spares.
bool shareARow(const BomLine& a, const BomLine& b) {
  if (a.billing != b.billing || a.unitPrice.has_value() != b.unitPrice.has_value()) return false;
  if (a.part->kind == PartKind::Spare && b.part->kind == PartKind::Spare) return true;
  return a.part == b.part && (a.option == b.option || a.length > Metres());
}

/// By network; what belongs to none comes last.
std::map<std::pair<bool, Network>, std::vector<Lines>> rowsByNetwork(const Bom& bom) {
  std::map<std::pair<bool, Network>, std::vector<Lines>> groups;
  for (const BomLine& line : bom.lines) {
    auto& rows = groups[{!line.belongsToNetwork(),
                         line.belongsToNetwork() ? line.network : Network::Compute}];
    const auto same =
        std::ranges::find_if(rows, [&](const Lines& row) { return shareARow(row.front(), line); });
    (same == rows.end() ? rows.emplace_back() : *same).push_back(line);
  }
  return groups;
}

Bom sumOf(Lines lines, Currency currency) {
  Bom sum{.lines = std::move(lines)};
  sum.addUp(currency);
  return sum;
}

QString rowTitle(const Lines& lines) {
  const BomLine& first = lines.front();
  if (first.part->kind == PartKind::Spare) return Tr::tr("Spares");
  if (first.part->kind == PartKind::Server) return Tr::tr("Server: %1").arg(first.description());
  const auto [shortest, longest] = std::ranges::minmax_element(lines, {}, &BomLine::length);
  if (shortest->length != longest->length)
    return Tr::tr("%1, %2 to %3 m")
        .arg(first.part->name(), QString::number(shortest->length.value()),
             QString::number(longest->length.value()));
  return std::ranges::count(lines, first.option, &BomLine::option) == std::ssize(lines)
             ? first.description()
             : first.part->name();
}

QStringList purchaseRow(const Bom& row) {
  const BomLine& first = row.lines.front();
  qint64 quantity = 0;
  for (const BomLine& line : row.lines) quantity += line.quantity;
  const QString title = rowTitle(row.lines);
  if (first.billing != Billing::Billed)
    return {title,
            formatCount(quantity),
            {},
            first.billing == Billing::NotInCost ? Tr::tr("not included") : Tr::tr("in the server")};
  if (!first.unitPrice) return {title, formatCount(quantity), {}, Tr::tr("no price")};
  const bool hasOnePrice =
      std::ranges::count(row.lines, first.unitPrice, &BomLine::unitPrice) == std::ssize(row.lines);
  return {title + (row.hasEstimates() ? " *" : ""), formatCount(quantity),
          hasOnePrice ? exactOrDash(first.unitPrice) : Tr::tr("varies"), formatMoneyExact(row.cost),
          formatMoneyExact(row.buyingCost)};
}

}  // namespace

void addPurchaseTable(Section& section, const Bom& bom, Audience audience) {
  Table table{"lrrrr",
              {Tr::tr("Part"), Tr::tr("Quantity"), Tr::tr("Unit price"), Tr::tr("Amount")}};
  if (audience == Audience::Internal) table.header << Tr::tr("Bought for");
  const auto addTotal = [&](const QString& title, const Bom& lines) {
    table.addTotal(
        {title, {}, {}, formatMoneyExact(lines.cost), formatMoneyExact(lines.buyingCost)});
  };
  const auto groups = rowsByNetwork(bom);
  for (const auto& [key, rows] : groups) {
    table.addGroup(key.first ? Tr::tr("Racks and services")
                             : Tr::tr("%1 network").arg(networkTitle(key.second)));
    Lines all;
    for (const Lines& row : rows) {
      table.add(purchaseRow(sumOf(row, bom.cost.currency())));
      all.insert(all.end(), row.begin(), row.end());
    }
    if (groups.size() > 1) addTotal(Tr::tr("Subtotal"), sumOf(all, bom.cost.currency()));
  }
  addTotal(bom.unpricedLines() > 0 ? Tr::tr("Total, without the lines that have no price")
                                   : Tr::tr("Total"),
           bom);
  for (Table::Row& row : table.rows) row.cells = row.cells.mid(0, table.header.size());
  section.add(std::move(table));
  const QString note = Tr::tr("The workbook lists each length and each spare with its own price.");
  section.add(Paragraph{
      bom.hasEstimates() ? Tr::tr("* The price is an estimate.") + ' ' + note : note, true});
}

}  // namespace weft::report
