#include "views/results/purchasing/quote_results.h"

#include <algorithm>
#include <map>

#include "model/catalog/catalog_words.h"
#include "model/core/format.h"
#include "model/core/tr.h"
#include "model/physical/bom/grouping.h"
#include "views/results/purchasing/cells.h"

namespace weft {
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
  if (first.part->kind == PartKind::Server)
    return Tr::tr("Server: %1").arg(catalogText(first.description()));
  const auto [shortest, longest] = std::ranges::minmax_element(lines, {}, &BomLine::length);
  if (shortest->length != longest->length)
    return Tr::tr("%1, %2 to %3 m")
        .arg(partTitle(*first.part), QString::number(shortest->length.value()),
             QString::number(longest->length.value()));
  return std::ranges::count(lines, first.option, &BomLine::option) == std::ssize(lines)
             ? catalogText(first.description())
             : partTitle(*first.part);
}

/// Nothing for spares, which are of many parts.
Cell rowCode(const Lines& lines) {
  const BomLine& first = lines.front();
  if (first.part->kind == PartKind::Spare) return {};
  const bool isOne =
      std::ranges::count(lines, first.partNumber, &BomLine::partNumber) == std::ssize(lines);
  if (first.ordering() == Ordering::StandIn && isOne) return Value();
  return isOne ? codeCell(first) : Cell(Tr::tr("by length"));
}

std::vector<Cell> quoteRow(const Bom& row) {
  const BomLine& first = row.lines.front();
  qint64 quantity = 0;
  for (const BomLine& line : row.lines) quantity += line.quantity;
  const QString title = rowTitle(row.lines);
  if (first.billing != Billing::Billed)
    return {title,
            rowCode(row.lines),
            Value::count(quantity),
            {},
            first.billing == Billing::NotInCost ? Tr::tr("not included") : Tr::tr("in the server")};
  if (!first.unitPrice)
    return {title, rowCode(row.lines), Value::count(quantity), {}, moneyCell({})};
  const bool hasOnePrice =
      std::ranges::count(row.lines, first.unitPrice, &BomLine::unitPrice) == std::ssize(row.lines);
  return {title + (row.hasEstimates() ? " *" : ""),
          rowCode(row.lines),
          Value::count(quantity),
          hasOnePrice ? moneyCell(first.unitPrice) : Cell(Tr::tr("varies")),
          moneyCell(row.cost),
          moneyCell(row.buyingCost)};
}

Table quoteTable(const Bom& bom, bool showsBuying) {
  Table table{.columns = {Tr::tr("Part"), Tr::tr("Ordering code"), Tr::tr("Quantity"),
                          Tr::tr("Unit price"), Tr::tr("Amount")}};
  if (showsBuying) table.columns.emplace_back(Tr::tr("Bought for"));
  const auto addTotal = [&](const QString& title, const Bom& lines) {
    table.addTotal({title, {}, {}, {}, moneyCell(lines.cost), moneyCell(lines.buyingCost)});
  };
  const auto groups = rowsByNetwork(bom);
  for (const auto& [key, rows] : groups) {
    table.addGroup({key.first ? Tr::tr("Racks and services")
                              : Tr::tr("%1 network").arg(networkTitle(key.second))});
    Lines all;
    for (const Lines& row : rows) {
      table.add(quoteRow(sumOf(row, bom.cost.currency())));
      all.insert(all.end(), row.begin(), row.end());
    }
    if (groups.size() > 1) addTotal(Tr::tr("Subtotal"), sumOf(all, bom.cost.currency()));
  }
  addTotal(bom.unpricedLines() > 0 ? Tr::tr("Total, without the lines that have no price")
                                   : Tr::tr("Total"),
           bom);
  // A column that is not there takes its buying prices with it.
  for (Table::Row& row : table.rows)
    row.cells.resize(std::min(row.cells.size(), table.columns.size()));
  return table;
}

Table roomCosts(const Inventory& inventory) {
  Table table{.columns = {Tr::tr("Room"), Tr::tr("Amount")}};
  for (const BomGroup& room : groupLines(inventory.bom, BomGrouping::Room, inventory.facility))
    table.add({room.title, moneyCell(room.bom.cost)});
  table.addTotal({Tr::tr("Total"), moneyCell(inventory.bom.cost)});
  return table;
}

}  // namespace

Section quoteSection(const Inventory& inventory, bool showsBuying) {
  const Bom& bom = inventory.bom;
  QString sums =
      Tr::tr("The parts below come to %1, %2.").arg(formatMoneyExact(bom.cost), bom.leftOut());
  if (showsBuying)
    sums += ' ' +
            Tr::tr("They are bought for %1, which leaves a margin of %2.")
                .arg(formatMoneyExact(bom.buyingCost), formatMoneyExact(bom.cost - bom.buyingCost));
  QString note = Tr::tr("The workbook lists each length and each spare with its own price.");
  note +=
      ' ' +
      Tr::tr(
          "%1; the other lines are specified by type, and their products are still to be chosen.")
          .arg(bom.orderableText());
  if (bom.hasEstimates()) note.prepend(Tr::tr("* The price is an estimate.") + ' ');
  Section section{.items = {Paragraph{sums}, quoteTable(bom, showsBuying),
                            Paragraph{.text = note, .isAside = true}}};
  constexpr int mostRooms = 20;
  if (inventory.facility.rooms > 1 && inventory.facility.rooms <= mostRooms) {
    section.add(Heading{Tr::tr("By room")});
    section.add(roomCosts(inventory));
  }
  return section;
}

}  // namespace weft
